import type { JSX } from 'preact';
import type { Scene } from '../../server/src/core/host';
import { Button } from './button';
import { useKeys } from './keys';

/** What the board is being used for. Each mode brings its own controls, and hides those of the others. */
export type Mode = 'Edit' | 'Explore';

export const modesFor = (game: Scene['game'] | undefined): Mode[] => (game === 'go' ? ['Edit', 'Explore'] : ['Edit']);

interface ModeSwitchProps {
  modes: Mode[];
  mode: Mode;
  setMode: (mode: Mode) => void;
}

export function ModeSwitch({ modes, mode, setMode }: ModeSwitchProps): JSX.Element {
  useKeys({ m: () => setMode(modes[(modes.indexOf(mode) + 1) % modes.length]) });
  return (
    <div class="modes" role="group" aria-label="Mode">
      {modes.map((each) => (
        <Button label={each} shortcut="M" pressed={each === mode} run={() => setMode(each)} />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BoardView, Intent } from '../../server/src/core/host';
import { Button } from './button';
import { focusBoard } from './focus';
import { useKeys } from './keys';

/** Moves a second, in the order that the button goes through them. */
const SPEEDS = [1, 2, 4, 0.5];
const PAGE = 10;
/** Further than any line goes. */
const FAR = 1e9;

interface NavigationProps {
  line: BoardView['line'];
  isAutoplaying: boolean;
  setAutoplaying: (on: boolean) => void;
  /** Stops autoplay, unlike `advance`. */
  send: (intent: Intent) => void;
  advance: () => void;
}

export function Navigation({ line, isAutoplaying, setAutoplaying, send, advance }: NavigationProps): JSX.Element {
  const { depth, lastDepth } = line;
  const [speed, setSpeed] = useState(0);
  /** While it is dragged, the slider shows where the mouse is, not where the board has got to. */
  const [held, setHeld] = useState<number>();
  useEffect(() => {
    if (depth === lastDepth) setAutoplaying(false);
    if (!isAutoplaying) return undefined;
    const timer = setTimeout(advance, 1000 / SPEEDS[speed]);
    return () => clearTimeout(timer);
  }, [isAutoplaying, speed, depth, lastDepth]);

  // Autoplay moves the text cursor, so it must be over before anyone types.
  useEffect(() => {
    const stop = (): void => setAutoplaying(false);
    const stopInField = ({ target }: FocusEvent): void => void (target instanceof HTMLTextAreaElement && stop());
    window.addEventListener('blur', stop);
    window.addEventListener('focusin', stopInField);
    return () => {
      window.removeEventListener('blur', stop);
      window.removeEventListener('focusin', stopInField);
    };
  }, []);

  const step = (by: number) => () => send({ type: 'step', by });
  const autoplay = (): void => setAutoplaying(!isAutoplaying);
  useKeys({
    ArrowLeft: step(-1),
    ArrowRight: step(1),
    ArrowUp: () => send({ type: 'switchLine', by: -1 }),
    ArrowDown: () => send({ type: 'switchLine', by: 1 }),
    PageUp: step(-PAGE),
    PageDown: step(PAGE),
    Home: step(-FAR),
    End: step(FAR),
    ' ': autoplay,
  });

  const [atStart, atEnd] = [depth === 0, depth === lastDepth];
  return (
    <div class="navigation" role="group" aria-label="Navigation">
      <Button label="First move" shortcut="Home" icon="debug-reverse-continue" disabled={atStart} run={step(-FAR)} />
      <Button label="Back" shortcut="←" icon="chevron-left" disabled={atStart} run={step(-1)} />
      <Button label="Forward" shortcut="→" icon="chevron-right" disabled={atEnd} run={step(1)} />
      <Button label="Last move" shortcut="End" icon="debug-continue" disabled={atEnd} run={step(FAR)} />
      <input
        type="range"
        aria-label="Position in the line"
        max={lastDepth}
        value={held ?? depth}
        style={{ '--done': `${(100 * (held ?? depth)) / Math.max(1, lastDepth)}%` }}
        onPointerDown={() => setHeld(depth)}
        onLostPointerCapture={() => setHeld(undefined)}
        onPointerUp={() => {
          setHeld(undefined);
          focusBoard();
        }}
        onInput={({ currentTarget: { valueAsNumber } }) => {
          if (held !== undefined) setHeld(valueAsNumber);
          send({ type: 'seek', depth: valueAsNumber });
        }}
      />
      {isAutoplaying && (
        <Button label="Change the speed" run={() => setSpeed((speed + 1) % SPEEDS.length)}>
          {SPEEDS[speed]}×
        </Button>
      )}
      <Button
        label={isAutoplaying ? 'Pause' : 'Autoplay'}
        shortcut="Space"
        icon={isAutoplaying ? 'debug-pause' : 'play-circle'}
        disabled={atEnd}
        run={autoplay}
      />
    </div>
  );
}

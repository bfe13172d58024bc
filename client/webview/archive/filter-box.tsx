import type { JSX } from 'preact';
import { focusBoard } from '../focus';
import { dispatchKey } from '../keys';

const HELP = `Words from the players, the event, the game's name or the date. Or a field:
player:shusaku   black:"Go Seigen"   white:cho   event:meijin
date:2016-03   from:1950   to:1959   winner:white   size:9   handicap:0`;

const focusList = (): void => document.querySelector<HTMLElement>('.game-list')?.focus();

export function FilterBox({ filter, setFilter }: { filter: string; setFilter: (text: string) => void }): JSX.Element {
  return (
    <input
      class="filter"
      type="text"
      aria-label="Filter the games"
      placeholder="Filter: player, event, from:1990…"
      title={HELP}
      spellcheck={false}
      value={filter}
      onInput={({ currentTarget }) => setFilter(currentTarget.value)}
      onKeyDown={(event) =>
        dispatchKey(event, {
          ArrowDown: focusList,
          Enter: focusList,
          Escape: filter ? () => setFilter('') : focusBoard,
        })
      }
    />
  );
}

import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { ListedGame } from '../../../server/src/protocol/archive';
import type { GameTarget } from '../../src/archive/messages';
import { Stone } from '../button';
import { dispatchKey } from '../keys';
import { useSize } from '../use-size';
import { counted } from './status';
import type { Games } from './use-games';

const ROW_HEIGHT = 38;
/** Drawn on each side of the rows in view, since the browser scrolls ahead of the script. */
const SPARE_ROWS = 8;

/** Where the user is in a list. */
export interface ListPlace {
  top: number;
  selected: number | undefined;
}
export const TOP: ListPlace = { top: 0, selected: undefined };

function Player({ color, name, rank }: { color: 'B' | 'W'; name: string | null; rank: string | null }): JSX.Element {
  return (
    <span class="who">
      <Stone color={color} />
      <span>
        {name ?? '?'} <span class="rank">{rank}</span>
      </span>
    </span>
  );
}

function Game({ game }: { game: ListedGame }): JSX.Element {
  const { black, white, size, handicap, moveNumber } = game;
  const result = game.result === '0' ? 'Draw' : game.result;
  const board = [size !== '19x19' && size, handicap > 0 && `Handicap ${handicap}`];
  const facts = [game.date, ...board, game.event ?? (game.name !== game.title && game.name)]
    .filter(Boolean)
    .join(' · ');
  const length = moveNumber === undefined ? counted(game.moves, 'move') : `Move ${moveNumber}`;
  return (
    <div title={[game.title, facts, result, length, game.file].filter(Boolean).join('\n')}>
      <span class="players">
        {black || white ? (
          <>
            <Player color="B" name={black} rank={game.blackRank} />
            <Player color="W" name={white} rank={game.whiteRank} />
          </>
        ) : (
          <span class="who">
            <span>{game.title}</span>
          </span>
        )}
      </span>
      <span class="result">{result}</span>
      <span class="occasion">{facts}</span>
      <span class="length">{length}</span>
    </div>
  );
}

interface GameListProps {
  games: Games;
  open: (target: GameTarget, place: ListPlace) => void;
  /** Where the list starts out. */
  from?: ListPlace;
}

/** A new list starts at its top, unless `from` says otherwise. */
function useSelection(
  list: RefObject<HTMLElement | null>,
  { answered }: Games,
  from: ListPlace,
): [number | undefined, (row: number) => void] {
  const [selected, setSelected] = useState(from.selected);
  useLayoutEffect(() => {
    setSelected(from.selected);
    list.current?.scrollTo({ top: from.top });
  }, [JSON.stringify(answered)]);
  return [selected, setSelected];
}

/** Draws only the rows in view, so its cost does not depend on the number of games. */
export function GameList({ games, open, from = TOP }: GameListProps): JSX.Element {
  const { total = 0, start = 0, games: rows = [] } = games.page ?? {};
  const list = useRef<HTMLDivElement>(null);
  const { height } = useSize(list);
  const [top, setTop] = useState(from.top);
  const [selected, setSelected] = useSelection(list, games, from);
  /** Enter was pressed before the selected row had come. */
  const [isOpening, setOpening] = useState(false);
  const first = Math.max(0, Math.floor(top / ROW_HEIGHT) - SPARE_ROWS);
  const last = Math.ceil((top + height) / ROW_HEIGHT) + SPARE_ROWS;
  useLayoutEffect(() => games.look(first, last), [first, last]);

  const gameAt = (row: number): ListedGame | undefined => rows[row - start];
  function choose(row: number, { uri, address }: ListedGame): void {
    setSelected(row);
    open({ uri, address }, { top, selected: row });
  }
  useLayoutEffect(() => {
    const game = games.isCurrent ? gameAt(selected ?? 0) : undefined;
    if (!isOpening || !(game || (games.isCurrent && total === 0))) return;
    setOpening(false);
    if (game) choose(selected ?? 0, game);
  });

  function select(wanted: number): void {
    const row = Math.max(0, Math.min(wanted, total - 1));
    const shown = Math.max((row + 1) * ROW_HEIGHT - height, Math.min(top, row * ROW_HEIGHT));
    setSelected(row);
    setTop(shown);
    list.current?.scrollTo({ top: shown });
  }
  const move = (by: number) => () => select((selected ?? 0) + by);
  const screenful = Math.max(1, Math.floor(height / ROW_HEIGHT) - 1);
  const keys = {
    ArrowDown: move(1),
    ArrowUp: move(-1),
    PageDown: move(screenful),
    PageUp: move(-screenful),
    Home: move(-total),
    End: move(total),
    Enter: () => setOpening(true),
    ' ': () => setOpening(true),
    // On the board, these would delete moves.
    Delete: () => {},
    'Mod+Backspace': () => {},
  };

  const active = selected ?? 0;
  const shown = Array.from({ length: Math.max(0, Math.min(last, total) - first) }, (_, at) => first + at);
  return (
    <div
      ref={list}
      class="game-list"
      role="listbox"
      aria-label="Games"
      aria-busy={!games.isCurrent}
      aria-activedescendant={gameAt(active) && `game-${active}`}
      tabIndex={0}
      onScroll={({ currentTarget }) => setTop(currentTarget.scrollTop)}
      onKeyDown={(event) => dispatchKey(event, keys)}
    >
      <div style={{ height: `${total * ROW_HEIGHT}px` }}>
        {shown.map((row) => {
          const game = gameAt(row);
          return (
            game && (
              <div
                key={row}
                id={`game-${row}`}
                role="option"
                data-active={row === active || undefined}
                aria-selected={row === selected}
                aria-posinset={row + 1}
                aria-setsize={total}
                style={{ top: `${row * ROW_HEIGHT}px`, height: `${ROW_HEIGHT}px` }}
                onClick={({ detail }) => detail > 1 || choose(row, game)}
              >
                <Game game={game} />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}

import { regionAround } from '../../diagram/geometry';
import { SgfError } from '../../error';
import { pointAt } from '../../games/point';
import type { GameIndex } from '../../search/game-index';
import type { Hit } from '../../search/hits';
import { type Pattern, patternOf } from '../../search/pattern';
import { parseFilter } from './filter-text';
import type { ListQuery, NextMove, PositionQuery } from './types';

/** A game, and in a search the node that has the position. */
export type FoundGame = Pick<Hit, 'row'> & Partial<Hit>;

export interface FoundGames {
  games: readonly FoundGame[];
  nextMoves: NextMove[];
  /** By `NextMove.id`. */
  gamesAfter: Map<string, readonly FoundGame[]>;
}

function patternFor({ position, region }: PositionQuery): Pattern {
  const { left, top, right, bottom } = region ? regionAround(region) : { left: 0, top: 0, right: 0, bottom: 0 };
  const pattern = patternOf(
    position,
    region && [
      { column: left + 1, row: top + 1 },
      { column: right + 1, row: bottom + 1 },
    ],
  );
  const { rows, edges } = pattern;
  // Empty points alone are all over every game.
  if (!/[XO]/.test(rows.join('')) && !((edges.left || edges.right) && (edges.top || edges.bottom)))
    throw new SgfError('wrong-pattern', 'Choose a region that has a stone or a corner of the board.');
  return pattern;
}

/** In file order. Throws an `SgfError` for a filter or a region that is of no use. */
export async function findGames(
  index: GameIndex,
  { filter: text, search }: Pick<ListQuery, 'filter' | 'search'>,
  signal?: AbortSignal,
): Promise<FoundGames> {
  const filter = parseFilter(text);
  const gamesAfter: FoundGames['gamesAfter'] = new Map();
  if (!search) return { games: index.list(filter).map((row) => ({ row })), nextMoves: [], gamesAfter };
  const { region, variations } = search;
  // On the whole board, swapped colours would mix in the games where the other side is to play.
  const sameColors = search.sameColors || !region;
  const found = await index.search(patternFor(search), { ...filter, sameColors, variations, signal });
  const { left, top } = region ? regionAround(region) : { left: 0, top: 0 };
  const nextMoves = found.continuations.map(({ label, color, point: place, count, wins, losses, winRate, hits }) => {
    const point = place && pointAt(left + place.column - 1, top + place.row - 1);
    const id = `${color} ${point}`;
    gamesAfter.set(id, hits);
    return { id, label, color, point, count, wins, losses, winRate };
  });
  return { games: found.hits, nextMoves, gamesAfter };
}

import { rowOrder } from '../../search/sort';
import type { FoundGame } from './find-games';
import type { GameOrder } from './types';

/** The games come in the order of their files. */
export function sortGames(games: readonly FoundGame[], order: GameOrder, descending: boolean): readonly FoundGame[] {
  if (order === 'file') return descending ? games.toReversed() : games;
  const rows = games.map(({ row }) => row);
  return rowOrder(rows, [{ field: order, descending }]).map((index) => games[index]);
}

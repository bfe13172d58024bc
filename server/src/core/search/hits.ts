import type { GameRow } from './row';

/** A position in which a pattern appears. */
export interface Hit {
  row: GameRow;
  /** The index of its node in `game.nodes()`. On the main line, that is also its depth. */
  node: number;
  moveNumber: number;
  /** The pattern's black stones are white in the game. */
  colorsSwapped: boolean;
}

/** Adds a hit to a list that gets its games in turn, and has only the earliest hit of each. */
export function keepFirst(hits: Hit[], hit: Hit): void {
  const last = hits.length - 1;
  if (last < 0 || hits[last].row !== hit.row) hits.push(hit);
  else if (hit.node < hits[last].node) hits[last] = hit;
}

/** A game that has a pattern, as `sgf find` prints it. */
export interface Match {
  file: string;
  /** Which game of its file, from 1. */
  game: number;
  /** The move after which the pattern first appears. */
  moveNumber: number;
  /** Only in a search of variations: the index of that node in `game.nodes()`. */
  node?: number;
}

export const matchOf = (
  { row: { file, game }, moveNumber, node }: Hit,
  { variations }: { variations?: boolean },
): Match => (variations ? { file, game, moveNumber, node } : { file, game, moveNumber });

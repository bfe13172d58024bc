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

import type { Board, Color, GameType } from '../games/game-type';
import { type BoardSize, pointAt } from '../games/point';
import { commentOf } from '../properties/node-values';
import type { NodeId } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { type Markup, markupAt } from './markup';
import { moveNumberAfter, playerToMove } from './moves';
import { boardAt } from './replay';

/** The public form of a position, as `sgf show --format json` and `sgf/position` give it. */
export interface Position {
  width: number;
  height: number;
  /** From the top; see `Board.pieceAt`. */
  rows: string[];
  moveNumber: number;
  toPlay: Color;
  captures: Record<Color, number>;
  comment: string;
}

/** A position with everything that is drawn on it. Plain data, so that it can travel to the view. */
export interface Scene extends Position, Markup {
  game: GameType['id'];
}

export function rowsOf(board: Board, { columns, rows }: BoardSize): string[] {
  return Array.from({ length: rows }, (_, row) => {
    let pieces = '';
    for (let column = 0; column < columns; column++) pieces += board.pieceAt(pointAt(column, row));
    return pieces;
  });
}

/** The position after the node. A caller that has the board already can pass it. */
export function positionAt(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  board = boardAt(record, gameType, node),
): Position {
  const { tree } = record;
  return {
    width: gameType.size.columns,
    height: gameType.size.rows,
    rows: rowsOf(board, gameType.size),
    moveNumber: tree.pathTo(node).reduce((number, step) => moveNumberAfter(tree, step, number), 0),
    toPlay: playerToMove(record, node),
    captures: { B: board.captures('B'), W: board.captures('W') },
    comment: commentOf(tree, node),
  };
}

export function sceneAt(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  board = boardAt(record, gameType, node),
): Scene {
  const markup = markupAt(record, gameType, node, (point) => board.pieceAt(point) === '.');
  return {
    game: gameType.id,
    ...positionAt(record, gameType, node, board),
    ...markup,
    marks: { ...markup.marks, ...board.marks() },
  };
}

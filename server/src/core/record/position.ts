import type { Board, Color, Game } from '../games/game';
import { type BoardSize, pointAt } from '../games/point';
import { commentOf, type Kifu } from '../properties/kifu';
import type { NodeId } from '../syntax/tree';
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
  game: Game['id'];
}

export function rowsOf(board: Board, { columns, rows }: BoardSize): string[] {
  return Array.from({ length: rows }, (_, row) => {
    let pieces = '';
    for (let column = 0; column < columns; column++) pieces += board.pieceAt(pointAt(column, row));
    return pieces;
  });
}

/** The position after the node. A caller that has the board already can pass it. */
export function positionAt(kifu: Kifu, game: Game, node: NodeId, board = boardAt(kifu, game, node)): Position {
  const { tree } = kifu;
  return {
    width: game.size.columns,
    height: game.size.rows,
    rows: rowsOf(board, game.size),
    moveNumber: tree.pathTo(node).reduce((number, step) => moveNumberAfter(tree, step, number), 0),
    toPlay: playerToMove(kifu, node),
    captures: { B: board.captures('B'), W: board.captures('W') },
    comment: commentOf(tree, node),
  };
}

export function sceneAt(kifu: Kifu, game: Game, node: NodeId, board = boardAt(kifu, game, node)): Scene {
  const markup = markupAt(kifu, game, node, (point) => board.pieceAt(point) === '.');
  return {
    game: game.id,
    ...positionAt(kifu, game, node, board),
    ...markup,
    marks: { ...markup.marks, ...board.marks() },
  };
}

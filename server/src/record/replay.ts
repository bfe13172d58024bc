import type { Board, Game } from '../games/game';
import { type Kifu, simpleTextOf, singleValue } from '../properties/kifu';
import { ID } from '../properties/lookup';
import { moveOfValue, pointsOfValue } from '../properties/points';
import { NONE, type NodeId, ROOT, type Tree } from '../syntax/tree';
import { colorOfMove, gameInfoNode, movePropertyOf } from './moves';

const { AB, AW, AE, RU } = ID;

/** The starting position, under the rules of the line through this node. */
export function startingBoard(kifu: Kifu, game: Game, through: NodeId = ROOT): Board {
  return game.newBoard(simpleTextOf(kifu.tree, gameInfoNode(kifu, through), RU));
}

/** Where a node sets a point twice, AE yields to a stone, and of two stones the later stays. */
export function applySetup(tree: Tree, game: Game, board: Board, node: NodeId): void {
  const first = tree.firstProperty(node);
  const end = tree.endProperty(node);
  for (let pass = 0; pass < 2; pass++) {
    for (let property = first; property < end; property++) {
      const code = tree.code(property);
      if (pass === 0 ? code !== AE : code !== AB && code !== AW) continue;
      const color = code === AE ? undefined : code === AB ? 'B' : 'W';
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
        const placed = color && game.readPiece?.(tree.raw(value));
        if (placed) board.place(placed.point, color, placed.piece);
        else for (const point of pointsOfValue(game, tree, value)) board.place(point, color);
      }
    }
  }
}

/** Setup first, then the move. Values with no reading change nothing. */
export function applyNode(tree: Tree, game: Game, board: Board, node: NodeId): void {
  const property = movePropertyOf(tree, node);
  if (property === NONE || tree.endProperty(node) - tree.firstProperty(node) > 1) applySetup(tree, game, board, node);
  if (property === NONE) return;
  const move = moveOfValue(game, tree, singleValue(tree, node, tree.code(property)));
  if (move >= 0) board.play(colorOfMove(tree, property), move);
}

/** A new board with the position after the node; for `NONE`, the one before the root. */
export function boardAt(kifu: Kifu, game: Game, node: NodeId): Board {
  const board = startingBoard(kifu, game, Math.max(node, ROOT));
  for (const step of kifu.tree.pathTo(node)) applyNode(kifu.tree, game, board, step);
  return board;
}

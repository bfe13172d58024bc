import type { Board, Game, Violation } from '../games/game';
import { type Kifu, simpleTextOf, singleValue } from '../properties/kifu';
import { ID } from '../properties/lookup';
import { moveOfValue, pointsOfValue } from '../properties/points';
import { NONE, type NodeId, ROOT, type Tree } from '../syntax/tree';
import { colorOfMove, gameInfoNode, movePropertyOf } from './moves';

const { RU } = ID;

/** The starting position, under the rules of the line through this node. */
export function startingBoard(kifu: Kifu, game: Game, through: NodeId = ROOT): Board {
  return game.newBoard(simpleTextOf(kifu.tree, gameInfoNode(kifu, through), RU));
}

export const SETUP_ORDER = ['AE', 'AB', 'AW'];
const SETUP_STEPS = SETUP_ORDER.map((id) => [ID[id], id === 'AE' ? undefined : id === 'AB' ? 'B' : 'W'] as const);

/** The order of properties carries no meaning, so where a node sets a point twice, a fixed order decides. */
export function applySetup(tree: Tree, game: Game, board: Board, node: NodeId): void {
  for (const [code, color] of SETUP_STEPS) {
    if (tree.find(node, code) === NONE) continue;
    for (const value of tree.valuesOf(node, code)) {
      const placed = color && game.readPiece?.(tree.raw(value));
      if (placed) board.place(placed.point, color, placed.piece);
      else for (const point of pointsOfValue(game, tree, value)) board.place(point, color);
    }
  }
}

/** Setup first, then the move. Values with no reading change nothing. */
export function applyNode(tree: Tree, game: Game, board: Board, node: NodeId): Violation | undefined {
  const property = movePropertyOf(tree, node);
  if (property === NONE || tree.endProperty(node) - tree.firstProperty(node) > 1) applySetup(tree, game, board, node);
  if (property === NONE) return undefined;
  const move = moveOfValue(game, tree, singleValue(tree, node, tree.code(property)));
  return move < 0 ? undefined : board.play(colorOfMove(tree, property), move);
}

/** A new board with the position after the node; for `NONE`, the one before the root. */
export function boardAt(kifu: Kifu, game: Game, node: NodeId): Board {
  const board = startingBoard(kifu, game, Math.max(node, ROOT));
  for (const step of kifu.tree.pathTo(node)) applyNode(kifu.tree, game, board, step);
  return board;
}

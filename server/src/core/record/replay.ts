import type { Board, GameType, Violation } from '../games/game-type';
import { ID } from '../properties/lookup';
import { simpleTextOf, singleValue } from '../properties/node-values';
import { moveOfValue, pointsOfValue } from '../properties/points';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { colorOfMove, gameInfoNode, movePropertyOf } from './moves';

const { RU } = ID;

/** The starting position, under the rules of the line through this node. */
export function startingBoard(record: GameRecord, gameType: GameType, through: NodeId = ROOT): Board {
  return gameType.newBoard(simpleTextOf(record.tree, gameInfoNode(record, through), RU));
}

export const SETUP_ORDER = ['AE', 'AB', 'AW'];
const SETUP_STEPS = SETUP_ORDER.map((id) => [ID[id], id === 'AE' ? undefined : id === 'AB' ? 'B' : 'W'] as const);

/** The order of properties carries no meaning, so where a node sets a point twice, a fixed order decides. */
export function applySetup(tree: Tree, gameType: GameType, board: Board, node: NodeId): void {
  for (const [code, color] of SETUP_STEPS) {
    if (tree.find(node, code) === NONE) continue;
    for (const value of tree.valuesOf(node, code)) {
      const placed = color && gameType.readPiece?.(tree.raw(value));
      if (placed) board.place(placed.point, color, placed.piece);
      else for (const point of pointsOfValue(gameType, tree, value)) board.place(point, color);
    }
  }
}

/** Setup first, then the move. Values with no reading change nothing. */
export function applyNode(tree: Tree, gameType: GameType, board: Board, node: NodeId): Violation | undefined {
  const property = movePropertyOf(tree, node);
  if (property === NONE || tree.endProperty(node) - tree.firstProperty(node) > 1)
    applySetup(tree, gameType, board, node);
  if (property === NONE) return undefined;
  const move = moveOfValue(gameType, tree, singleValue(tree, node, tree.code(property)));
  return move < 0 ? undefined : board.play(colorOfMove(tree, property), move);
}

/** A new board with the position after the node; for `NONE`, the one before the root. */
export function boardAt(record: GameRecord, gameType: GameType, node: NodeId): Board {
  const board = startingBoard(record, gameType, Math.max(node, ROOT));
  for (const step of record.tree.pathTo(node)) applyNode(record.tree, gameType, board, step);
  return board;
}

import type { Board, GameType, Violation } from '../games/game-type';
import { type NodeId, NONE, ROOT } from '../syntax/tree';
import { isAlternative } from './branches';
import type { GameRecord } from './game-record';
import { applyNode, startingBoard } from './replay';

/** Visits every node in file order, with the position after it on one shared board. */
export function forEachPosition(
  record: GameRecord,
  gameType: GameType,
  visit: (node: NodeId, board: Board, violation?: Violation) => void,
): void {
  const { tree } = record;
  const board = startingBoard(record, gameType);
  for (let node = ROOT; node < tree.nodeCount; node++) {
    if (isAlternative(tree, node)) board.restore();
    if (tree.nextSibling(node) !== NONE) board.save();
    visit(node, board, applyNode(tree, gameType, board, node));
  }
}

import type { Board, Game, Violation } from '../games/game';
import type { Kifu } from '../properties/kifu';
import { NONE, type NodeId, ROOT } from '../syntax/tree';
import { isAlternative } from './branches';
import { applyNode, startingBoard } from './replay';

/** Visits every node in file order, with the position after it on one shared board. */
export function forEachPosition(
  kifu: Kifu,
  game: Game,
  visit: (node: NodeId, board: Board, violation?: Violation) => void,
): void {
  const { tree } = kifu;
  const board = startingBoard(kifu, game);
  for (let node = ROOT; node < tree.nodeCount; node++) {
    if (isAlternative(tree, node)) board.restore();
    if (tree.nextSibling(node) !== NONE) board.save();
    visit(node, board, applyNode(tree, game, board, node));
  }
}

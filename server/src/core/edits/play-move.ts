import { type Color, type Game, type Move, PASS } from '../games/game';
import { type Kifu, whyNoBoard } from '../properties/kifu';
import { moveOf } from '../record/moves';
import type { NodeId } from '../syntax/tree';
import { addChild } from './board/add-node';
import { type Change, cursorOf } from './change';

/** Programs that write FF[3] and before know only `tt` as a pass. */
const spell = ({ usableFormat }: Kifu, game: Game, move: Move): string =>
  move === PASS && usableFormat < 4 && game.readMove('tt', 0, 2) === PASS ? 'tt' : game.makeMove(move);

export const childWithMove = (kifu: Kifu, node: NodeId, color: Color, move: Move): NodeId | undefined =>
  kifu.tree.children(node).find((child) => {
    const played = moveOf(kifu, child);
    return played?.color === color && played.move === move;
  });

/** Steps into the child that has this move, or else writes it: after the node, or as a new variation. */
export function playMove(kifu: Kifu, node: NodeId, color: Color, move: Move): Change {
  const { tree, game } = kifu;
  if (!game) throw new Error(whyNoBoard(kifu));
  const child = childWithMove(kifu, node, color, move);
  if (child !== undefined) return { edits: [], offset: cursorOf(tree, child) };
  return addChild(tree, node, `${color}[${spell(kifu, game, move)}]`);
}

import type { Color, Move } from '../games/game-type';
import { gameTypeOf, makeMove } from '../properties/make-value';
import type { GameRecord } from '../record/game-record';
import { moveOf } from '../record/moves';
import type { NodeId } from '../syntax/tree';
import { addChild } from './board/add-node';
import { type Change, cursorOf } from './change';

export const childWithMove = (record: GameRecord, node: NodeId, color: Color, move: Move): NodeId | undefined =>
  record.tree.children(node).find((child) => {
    const played = moveOf(record, child);
    return played?.color === color && played.move === move;
  });

/** Steps into the child that has this move, or else writes it: after the node, or as a new variation. */
export function playMove(record: GameRecord, node: NodeId, color: Color, move: Move): Change {
  const { tree } = record;
  const gameType = gameTypeOf(record);
  const child = childWithMove(record, node, color, move);
  if (child !== undefined) return { edits: [], offset: cursorOf(tree, child) };
  return addChild(tree, node, `${color}[${makeMove(record, gameType, move)}]`);
}

import { type Color, type GameType, type Move, PASS } from '../games/game-type';
import { whyNoBoard } from '../properties/header';
import type { GameRecord } from '../record/game-record';
import { moveOf } from '../record/moves';
import type { NodeId } from '../syntax/tree';
import { addChild } from './board/add-node';
import { type Change, cursorOf } from './change';

/** Programs that write FF[3] and before know only `tt` as a pass. */
const spell = ({ usableFormat }: GameRecord, gameType: GameType, move: Move): string =>
  move === PASS && usableFormat < 4 && gameType.readMove('tt', 0, 2) === PASS ? 'tt' : gameType.makeMove(move);

export const childWithMove = (record: GameRecord, node: NodeId, color: Color, move: Move): NodeId | undefined =>
  record.tree.children(node).find((child) => {
    const played = moveOf(record, child);
    return played?.color === color && played.move === move;
  });

/** Steps into the child that has this move, or else writes it: after the node, or as a new variation. */
export function playMove(record: GameRecord, node: NodeId, color: Color, move: Move): Change {
  const { tree, gameType } = record;
  if (!gameType) throw new Error(whyNoBoard(record));
  const child = childWithMove(record, node, color, move);
  if (child !== undefined) return { edits: [], offset: cursorOf(tree, child) };
  return addChild(tree, node, `${color}[${spell(record, gameType, move)}]`);
}

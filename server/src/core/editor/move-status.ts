import { cursorOf } from '../edits/change';
import { moveNumbers, nodeOfMove } from '../record/moves';
import { summaryOf, titleOf } from '../record/summary';
import { NONE, ROOT } from '../syntax/tree';
import type { LocatedNode } from './open-file';

/** The game and move at a cursor, as the status bar shows them. */
export interface MoveStatus {
  /** From 1. */
  game: number;
  gameCount: number;
  title: string;
  moveNumber: number;
  /** The move number at the end of the line through the cursor. */
  lastMoveNumber: number;
  onMainLine: boolean;
}

/** Nothing if the file has no game. */
export function moveStatusAt({ index, record, node }: LocatedNode, gameCount: number): MoveStatus | undefined {
  if (node === NONE) return undefined;
  const numbers = moveNumbers(record);
  return {
    game: index + 1,
    gameCount,
    title: titleOf(summaryOf(record, node), index),
    moveNumber: numbers[node],
    lastMoveNumber: numbers[record.tree.lineEnd(node)],
    onMainLine: node <= record.tree.lineEnd(ROOT),
  };
}

/** Where the move is on the line through the node, if that line has it. Move 0 is the start. */
export function offsetOfMove({ record, node }: LocatedNode, moveNumber: number): number | undefined {
  const found = node === NONE ? NONE : nodeOfMove(record, moveNumber, node);
  return found === NONE ? undefined : cursorOf(record.tree, found);
}

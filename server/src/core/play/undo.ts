import { deleteNode } from '../edits/variations';
import { moveOf } from '../record/moves';
import type { Edit } from '../syntax/edit';
import { NONE, ROOT } from '../syntax/tree';
import type { Players } from './roles';
import type { Turn } from './turn';

/** Deletes the latest move of a human, and the computer's answer to it. It deletes nothing but bare moves. */
export function undoMove({ record, node }: Turn, players: Players): { edits: Edit[] } | { refusal: string } {
  const { tree } = record;
  const path = tree.pathTo(node);
  const first = path.findLastIndex((step) => {
    const played = moveOf(record, step);
    return step !== ROOT && played !== undefined && players[played.color] === 'human';
  });
  if (first === -1) return { refusal: 'There is no move of yours to undo.' };
  const isBare = (step: number): boolean =>
    moveOf(record, step) !== undefined &&
    tree.endProperty(step) - tree.firstProperty(step) === 1 &&
    tree.children(tree.parent(step)).length === 1;
  if (tree.firstChild(node) !== NONE || !path.slice(first).every(isBare))
    return { refusal: 'Undo takes back only bare moves, and these have a comment, another property or a variation.' };
  return { edits: deleteNode(record, path[first]) };
}

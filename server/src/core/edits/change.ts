import type { Edit } from '../syntax/edit';
import type { NodeId, Tree } from '../syntax/tree';

/** Text edits, and the offset of the node that is current after them, in the edited text. */
export interface Change {
  edits: Edit[];
  offset: number;
}

/** An offset that selects the node: just after its `;`. In an empty node that could be the next one, so it is before it. */
export const cursorOf = (tree: Tree, node: NodeId): number =>
  Math.min(tree.nodeStart(node) + 1, tree.nodeEnd(node) - 1);

/** The node's end, where the user would type on. If the next node starts right there, `cursorOf` instead. */
export const restOf = (tree: Tree, node: NodeId): number =>
  tree.nodeAt(tree.nodeEnd(node)) === node ? tree.nodeEnd(node) : cursorOf(tree, node);

/** Where an offset is after the edits. One inside a replaced span keeps its place, as far as the new text reaches. */
export function shifted(offset: number, edits: readonly Edit[]): number {
  let shift = 0;
  for (const { start, end, text } of edits) {
    if (start < offset)
      shift += end <= offset ? text.length - (end - start) : Math.min(0, start + text.length - offset);
  }
  return offset + shift;
}

/** The node stays current. The edits must leave its `;` in place. */
export function staying(tree: Tree, node: NodeId, edits: Edit[]): Change {
  const afterSemicolon = shifted(tree.nodeStart(node) + 1, edits);
  const end = tree.nodeEnd(node);
  const grows = edits.some((edit) => edit.end === end && edit.text !== '');
  const isEmpty = !grows && shifted(end, edits) === afterSemicolon;
  return { edits, offset: isEmpty ? afterSemicolon - 1 : afterSemicolon };
}

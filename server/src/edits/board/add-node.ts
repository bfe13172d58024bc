import { type Edit, insert } from '../../syntax/edit';
import { NONE, type NodeId, ROOT, type Tree } from '../../syntax/tree';
import { breakAfter, gapAfter, gapBefore, opensVariation } from './node-style';

/** Text edits, and the offset of the node that is current after them, in the edited text. */
export interface Change {
  edits: Edit[];
  offset: number;
}

/** Where the cursor rests for a node: after its `;`, unless that is already the next node. */
export const cursorOf = (tree: Tree, node: NodeId): number =>
  Math.min(tree.nodeStart(node) + 1, tree.nodeEnd(node) - 1);

/** Just after the text of the node and all that follows from it. */
function endOfBranch(tree: Tree, node: NodeId): number {
  while (tree.firstChild(node) !== NONE && !opensVariation(tree, node + 1)) node++;
  const last = tree.children(node).at(-1);
  return last === undefined ? tree.nodeEnd(node) : tree.variationSpan(tree.variationOf(last)).end;
}

/** Adds a last child with these properties, laid out like the nodes around it. */
export function addChild(tree: Tree, node: NodeId, properties: string): Change {
  const end = endOfBranch(tree, node);
  const write = (before: string, after: string, opening = ''): Change => ({
    edits: [
      ...(opening ? [insert(tree.nodeStart(node + 1), opening)] : []),
      insert(end, `${before};${properties}${after}`),
    ],
    offset: end + opening.length + before.length + 1,
  });
  const last = tree.children(node).at(-1);
  if (last !== undefined && opensVariation(tree, last)) return write(`${gapBefore(tree, last)}(`, ')');
  if (last !== undefined) {
    const gap = gapBefore(tree, last);
    if (/[\r\n]/.test(gap)) return write(`)${gap}(`, ')', '(');
    const lineBreak = breakAfter(tree, node);
    return write(`)${lineBreak || gap}(`, ')', `${lineBreak}(`);
  }
  // Some servers put every move in parentheses of its own.
  const isNested = node !== ROOT && opensVariation(tree, node) && tree.children(tree.parent(node)).length === 1;
  return isNested ? write(`${gapBefore(tree, node)}(`, ')') : write(gapAfter(tree, node), '');
}

import { startsVariation, subtreeEnd } from '../../record/branches';
import { breakAfter, gapAfter, gapBefore } from '../../record/node-style';
import { insert } from '../../syntax/edit';
import { type NodeId, ROOT, type Tree } from '../../syntax/tree';
import type { Change } from '../change';

/** Adds a last child with these properties, laid out like the nodes around it. */
export function addChild(tree: Tree, node: NodeId, properties: string): Change {
  const last = tree.children(node).at(-1);
  const end = subtreeEnd(tree, node);
  const write = (before: string, after: string, opening = ''): Change => ({
    edits: [
      ...(opening ? [insert(tree.nodeStart(node + 1), opening)] : []),
      insert(end, `${before};${properties}${after}`),
    ],
    offset: end + opening.length + before.length + 1,
  });
  if (last !== undefined && startsVariation(tree, last)) return write(`${gapBefore(tree, last)}(`, ')');
  if (last !== undefined) {
    const gap = gapBefore(tree, last);
    if (/[\r\n]/.test(gap)) return write(`)${gap}(`, ')', '(');
    const lineBreak = breakAfter(tree, node);
    return write(`)${lineBreak || gap}(`, ')', `${lineBreak}(`);
  }
  // Some servers put every move in parentheses of its own.
  const isNested = node !== ROOT && startsVariation(tree, node) && tree.children(tree.parent(node)).length === 1;
  return isNested ? write(`${gapBefore(tree, node)}(`, ')') : write(gapAfter(tree, node), '');
}

import type { Span } from '../syntax/edit';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';

/** Is the node a second or later child? */
export const isAlternative = (tree: Tree, node: NodeId): boolean => node !== ROOT && tree.parent(node) !== node - 1;

/** A real branch has a sibling. Some programs put parentheses around every move, and those mean nothing. */
export const startsBranch = (tree: Tree, node: NodeId): boolean =>
  isAlternative(tree, node) || tree.nextSibling(node) !== NONE;

/** The first node of the innermost real branch that holds this one, or `NONE` before the first fork. */
export function branchOf(tree: Tree, node: NodeId): NodeId {
  while (node !== NONE && !startsBranch(tree, node)) node = tree.parent(node);
  return node;
}

/** The innermost parentheses around the node. */
export const parenthesesOf = (tree: Tree, node: NodeId): Span => tree.variationSpan(tree.variationOf(node));

export const startsVariation = (tree: Tree, node: NodeId): boolean =>
  tree.variationNode(tree.variationOf(node)) === node;

/** Just after the text of the node and of all below it. */
export function subtreeEnd(tree: Tree, node: NodeId): number {
  while (tree.firstChild(node) !== NONE && !startsVariation(tree, node + 1)) node++;
  const last = tree.children(node).at(-1);
  return last === undefined ? tree.nodeEnd(node) : parenthesesOf(tree, last).end;
}

/** For each node, how often the way to it leaves the line that it was on. The main line is 0 however often it forks. */
export function branchDepths(tree: Tree): Int32Array {
  const depths = new Int32Array(tree.nodeCount);
  for (let node = ROOT + 1; node < tree.nodeCount; node++)
    depths[node] = depths[tree.parent(node)] + (isAlternative(tree, node) ? 1 : 0);
  return depths;
}

/** The line of play through the node, from the root to its end. */
export const lineThrough = (tree: Tree, node: NodeId): NodeId[] => tree.pathTo(tree.lineEnd(node));

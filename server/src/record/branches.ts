import type { Span } from '../syntax/edit';
import { NONE, type NodeId, ROOT, type Tree } from '../syntax/tree';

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

import { type NodeId, NONE, type Tree } from '../../syntax/tree';
import { layoutOf } from './tree-layout';

/** A way to move through a game tree. */
export type Step =
  /** Along the line; it stops at either end. */
  | { type: 'step'; by: number }
  | { type: 'seek'; depth: number }
  /** Up or down the node's column of the graph. */
  | { type: 'switchLine'; by: number };

/** A node, on one line from the root to a leaf. */
interface NodeOnLine {
  node: NodeId;
  leaf: NodeId;
}

export function leadsTo(tree: Tree, node: NodeId, later: NodeId): boolean {
  while (later > node) later = tree.parent(later);
  return later === node;
}

/** Takes the first of the visited lines that goes through the node, or else its first children. */
export function onLine(tree: Tree, node: NodeId, visited: readonly NodeId[]): NodeOnLine {
  return { node, leaf: tree.lineEnd(visited.find((other) => leadsTo(tree, node, other)) ?? node) };
}

function switchLine(tree: Tree, from: NodeOnLine, by: number, visited: readonly NodeId[]): NodeOnLine {
  const layout = layoutOf(tree);
  const neighbour = layout.neighbour(from.node, by);
  if (neighbour !== NONE) return onLine(tree, neighbour, visited);
  if (layout.neighbour(from.node, -Math.sign(by)) !== NONE) return from;
  // A node that is alone in its column has no line to change to, so the choice is of its next move.
  const next = tree.pathTo(from.leaf).at(layout.columnOf[from.node] + 1);
  const other = next === undefined ? NONE : layout.neighbour(next, by);
  return other === NONE ? from : { ...onLine(tree, other, visited), node: from.node };
}

export function takeStep(tree: Tree, from: NodeOnLine, step: Step, visited: readonly NodeId[]): NodeOnLine {
  if (step.type === 'switchLine') return switchLine(tree, from, step.by, visited);
  const line = tree.pathTo(from.leaf);
  const depth = step.type === 'seek' ? step.depth : line.indexOf(from.node) + step.by;
  return { ...from, node: line[Math.max(0, Math.min(depth, line.length - 1))] };
}

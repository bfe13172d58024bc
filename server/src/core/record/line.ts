import { NONE, type NodeId, type Tree } from '../syntax/tree';
import { layoutOf } from './tree-layout';

/** A way to move through a game tree. */
export type Step =
  /** Along the line; it stops at either end. */
  | { type: 'step'; by: number }
  | { type: 'seek'; depth: number }
  /** Up or down the node's column of the graph. */
  | { type: 'switchLine'; by: number };

/** A node, on one line from the root to a leaf. */
interface Stand {
  node: NodeId;
  leaf: NodeId;
}

export function leadsTo(tree: Tree, node: NodeId, later: NodeId): boolean {
  while (later > node) later = tree.parent(later);
  return later === node;
}

/** Takes the first of the visited lines that goes through the node, or else its first children. */
export function standAt(tree: Tree, node: NodeId, visited: readonly NodeId[]): Stand {
  return { node, leaf: tree.lineEnd(visited.find((other) => leadsTo(tree, node, other)) ?? node) };
}

function switchLine(tree: Tree, stand: Stand, by: number, visited: readonly NodeId[]): Stand {
  const layout = layoutOf(tree);
  const neighbour = layout.neighbour(stand.node, by);
  if (neighbour !== NONE) return standAt(tree, neighbour, visited);
  if (layout.neighbour(stand.node, -Math.sign(by)) !== NONE) return stand;
  // A node that is alone in its column has no line to change to, so the choice is of its next move.
  const next = tree.pathTo(stand.leaf).at(layout.columnOf[stand.node] + 1);
  const other = next === undefined ? NONE : layout.neighbour(next, by);
  return other === NONE ? stand : { ...standAt(tree, other, visited), node: stand.node };
}

export function takeStep(tree: Tree, stand: Stand, step: Step, visited: readonly NodeId[]): Stand {
  if (step.type === 'switchLine') return switchLine(tree, stand, step.by, visited);
  const line = tree.pathTo(stand.leaf);
  const depth = step.type === 'seek' ? step.depth : line.indexOf(stand.node) + step.by;
  return { ...stand, node: line[Math.max(0, Math.min(depth, line.length - 1))] };
}

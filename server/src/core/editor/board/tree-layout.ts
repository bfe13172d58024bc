import { type NodeId, NONE, ROOT, type Tree } from '../../syntax/tree';

/** A rectangle of the graph. All four sides are inside it. */
export interface GraphWindow {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A game tree on a grid. A node's column is its depth, and a line of first children keeps to one lane. */
class TreeLayout {
  readonly columnOf: Int32Array;
  readonly laneOf: Int32Array;
  columns = 0;
  lanes = 0;
  /** The nodes column by column, each from the top down. */
  private readonly sorted: Int32Array;
  private readonly columnStarts: Int32Array;

  constructor(private readonly tree: Tree) {
    const { nodeCount } = tree;
    this.columnOf = new Int32Array(nodeCount);
    this.laneOf = new Int32Array(nodeCount);
    this.sorted = new Int32Array(nodeCount);
    for (let node = ROOT; node < nodeCount; node++) {
      this.columnOf[node] = node === ROOT ? 0 : this.columnOf[tree.parent(node)] + 1;
      this.columns = Math.max(this.columns, this.columnOf[node] + 1);
    }
    this.columnStarts = new Int32Array(this.columns + 1);
    this.assignLanes();
    this.sortByColumn();
  }

  /** The nodes in the window, and those below it whose link to their parent passes through it. */
  nodesIn({ left, right, top, bottom }: GraphWindow): NodeId[] {
    const { sorted, laneOf, columnStarts, tree } = this;
    const nodes: NodeId[] = [];
    for (let column = Math.max(left, 0); column <= Math.min(right, this.columns - 1); column++) {
      const end = columnStarts[column + 1];
      let at = this.firstFrom(column, top);
      while (at < end && laneOf[sorted[at]] <= bottom) nodes.push(sorted[at++]);
      if (at < end && column > 0 && laneOf[tree.parent(sorted[at])] <= bottom) nodes.push(sorted[at]);
    }
    return nodes;
  }

  /** The node this many places down the same column, or as far as it goes; `NONE` if there is none in that direction. */
  neighbour(node: NodeId, by: number): NodeId {
    const column = this.columnOf[node];
    const at = this.firstFrom(column, this.laneOf[node]) + by;
    const other = this.sorted[Math.max(this.columnStarts[column], Math.min(at, this.columnStarts[column + 1] - 1))];
    return other === node ? NONE : other;
  }

  /** The place in `sorted` of the column's first node in this lane or below it. */
  private firstFrom(column: number, lane: number): number {
    let low = this.columnStarts[column];
    for (let high = this.columnStarts[column + 1]; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.laneOf[this.sorted[middle]] < lane) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Each line takes the first lane below all that came before it in its columns, so no links cross. */
  private assignLanes(): void {
    const { tree, columnOf, laneOf } = this;
    const firstFree = new Int32Array(this.columns);
    for (let first = ROOT; first < tree.nodeCount;) {
      const last = tree.lineEnd(first);
      let lane = 0;
      for (let node = first; node <= last; node++) lane = Math.max(lane, firstFree[columnOf[node]]);
      for (let node = first; node <= last; node++) {
        laneOf[node] = lane;
        firstFree[columnOf[node]] = lane + 1;
      }
      // The link runs down the parent's column.
      if (tree.parent(first) !== NONE) firstFree[columnOf[first] - 1] = Math.max(firstFree[columnOf[first] - 1], lane);
      this.lanes = Math.max(this.lanes, lane + 1);
      first = last + 1;
    }
  }

  private sortByColumn(): void {
    const { columnOf, columnStarts, sorted } = this;
    for (let node = ROOT; node < sorted.length; node++) columnStarts[columnOf[node] + 1]++;
    for (let column = 0; column < this.columns; column++) columnStarts[column + 1] += columnStarts[column];
    const next = columnStarts.slice();
    for (let node = ROOT; node < sorted.length; node++) sorted[next[columnOf[node]]++] = node;
  }
}

const layouts = new WeakMap<Tree, TreeLayout>();

/** Kept for as long as the tree is, so not for a tree whose memory is reused. */
export function layoutOf(tree: Tree): TreeLayout {
  const layout = layouts.get(tree) ?? new TreeLayout(tree);
  layouts.set(tree, layout);
  return layout;
}

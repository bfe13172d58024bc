import type { Kifu } from '../properties/kifu';
import { gameInfoNode } from '../record/moves';
import { NONE, type NodeId, ROOT, type Tree } from '../syntax/tree';

/** 0, 1, 2 and so on, shared by all games. */
let everyNode = new Int32Array(0);

function allNodes(count: number): Int32Array {
  if (everyNode.length < count) {
    everyNode = new Int32Array(count * 2);
    for (let node = ROOT; node < everyNode.length; node++) everyNode[node] = node;
  }
  return everyNode;
}

/** The nodes that are not settled and the main line, with all that a verdict on them depends on: ancestors, and their children. */
function unsettledNodes(tree: Tree, settled: Uint8Array): Int32Array {
  const isOnTheWay = new Uint8Array(tree.nodeCount);
  const nodes = [ROOT];
  const include = (last: NodeId): void => {
    for (let node = last; node !== NONE && !isOnTheWay[node]; node = tree.parent(node)) {
      isOnTheWay[node] = 1;
      for (let child = tree.firstChild(node); child !== NONE; child = tree.nextSibling(child)) nodes.push(child);
    }
  };
  include(tree.lineEnd(ROOT));
  for (let node = settled.indexOf(0); node !== -1; node = settled.indexOf(0, node + 1)) include(node);
  return Int32Array.from(nodes).sort();
}

/**
 * The nodes that one check of a game visits, in file order. Of a tree that is being edited, it leaves out the branches
 * in which an earlier check had nothing to say. The problems are then the same, and in the same order.
 */
export class Round {
  readonly nodes: Int32Array;
  readonly count: number;
  /** The node that is being judged. */
  current: NodeId = ROOT;
  private readonly settled: Uint8Array | undefined;
  private readonly unsettled: NodeId[] = [];

  constructor(kifu: Kifu) {
    const { tree } = kifu;
    // An edit leaves the root as it was, but can change rules that stand elsewhere, and whether chess is in our notation.
    this.settled = tree.settled && kifu.game && gameInfoNode(kifu, ROOT) === ROOT ? tree.settled : undefined;
    const some = this.settled?.includes(1) ? unsettledNodes(tree, this.settled) : undefined;
    this.nodes = some ?? allNodes(tree.nodeCount);
    this.count = some?.length ?? tree.nodeCount;
  }

  /** There is something to say of the current node, even if it goes unsaid. */
  keepCurrent(): void {
    if (this.settled) this.unsettled.push(this.current);
  }

  /** Every check has run. */
  finish(): void {
    if (!this.settled) return;
    this.settled.fill(1);
    for (const node of this.unsettled) this.settled[node] = 0;
  }
}

import type { GameRecord } from '../record/game-record';
import { gameInfoNode } from '../record/moves';
import { type NodeId, NONE, type Revision, ROOT, type Tree } from '../syntax/tree';

/** 0, 1, 2 and so on. It is only ever read, so all games share it. */
let everyNode = new Int32Array(0);

function allNodes(count: number): Int32Array {
  if (everyNode.length < count) {
    everyNode = new Int32Array(count * 2);
    for (let node = ROOT; node < everyNode.length; node++) everyNode[node] = node;
  }
  return everyNode;
}

/** For each revision that a check has seen: 1 for each node that is known to have no diagnostic. */
const cleanByRevision = new WeakMap<Revision, Uint8Array>();

/** 1 for each node that was clean at the latest check, and that no edit since has touched. */
function cleanNodes({ history }: Tree): Uint8Array | undefined {
  const checked = history.findLastIndex((revision) => cleanByRevision.has(revision));
  let clean = checked === -1 ? undefined : cleanByRevision.get(history[checked]);
  if (!clean) return undefined;
  for (const { nodeCount, kept } of history.slice(checked + 1)) {
    const before: Uint8Array = clean;
    clean = new Uint8Array(nodeCount);
    for (const { from, to, first } of kept) clean.set(before.subarray(from, to), first);
  }
  cleanByRevision.set(history[history.length - 1], clean);
  return clean;
}

/** The main line and the nodes that are not clean. Judging those needs their ancestors, and the children of all. */
function nodesToVisit(tree: Tree, clean: Uint8Array): Int32Array {
  const isOnTheWay = new Uint8Array(tree.nodeCount);
  const nodes = [ROOT];
  const include = (last: NodeId): void => {
    for (let node = last; node !== NONE && !isOnTheWay[node]; node = tree.parent(node)) {
      isOnTheWay[node] = 1;
      for (let child = tree.firstChild(node); child !== NONE; child = tree.nextSibling(child)) nodes.push(child);
    }
  };
  include(tree.lineEnd(ROOT));
  for (let node = clean.indexOf(0); node !== -1; node = clean.indexOf(0, node + 1)) include(node);
  return Int32Array.from(nodes).sort();
}

/**
 * The nodes that one check of a game visits, in file order. After an edit, it leaves out the unchanged branches in
 * which the last check found nothing. The diagnostics are the same as from a full check, and in the same order.
 */
export class DirtyNodes {
  readonly nodes: Int32Array;
  readonly count: number;
  /** The node that is being judged. */
  current: NodeId = ROOT;
  /** Set if the result of this check can spare the next one work. */
  private readonly revision: Revision | undefined;
  private readonly stillDirty: NodeId[] = [];

  constructor(record: GameRecord) {
    const { tree } = record;
    // Rules that stand below the root, or a change of a chess game's notation, affect branches that no edit has touched.
    if (tree.variationCount > 1 && record.gameType && gameInfoNode(record, ROOT) === ROOT)
      this.revision = tree.history.at(-1);
    const clean = this.revision && cleanNodes(tree);
    const some = clean?.includes(1) ? nodesToVisit(tree, clean) : undefined;
    this.nodes = some ?? allNodes(tree.nodeCount);
    this.count = some?.length ?? tree.nodeCount;
  }

  /** The current node has a diagnostic, reported or not, so the next check must visit it too. */
  keepCurrent(): void {
    if (this.revision) this.stillDirty.push(this.current);
  }

  /** Call this only when every check has run. */
  finish(): void {
    if (!this.revision) return;
    const clean = new Uint8Array(this.revision.nodeCount).fill(1);
    for (const node of this.stillDirty) clean[node] = 0;
    cleanByRevision.set(this.revision, clean);
  }
}

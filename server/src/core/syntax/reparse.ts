import type { TreeBuilder } from './builder';
import { isConflict } from './fault';
import { buildGame } from './parse-game';
import type { Advice } from './recovery/rebalance';
import { type NodeId, NONE, type Revision, ROOT, type Tree, type VariationId } from './tree';

/** A game as it was last parsed. Its text has changed since, but not in its first `head` characters or its last `tail`. */
export interface Earlier {
  tree: Tree;
  head: number;
  tail: number;
}

/** Not every revision is checked, so a tree remembers a few. */
const REVISIONS_KEPT = 8;

/** Gives the tree that `parseGame` would, but copies each valid variation that the edits have not touched. */
export function reparseGame(text: string, earlier: Earlier, advice: Advice): Tree {
  const { tree: old, head, tail } = earlier;
  /** The variations of the old tree, by the offsets that they were copied to. */
  const copies = new Map<number, VariationId>();

  function copy(builder: TreeBuilder, at: number, limit: number): number {
    const isInTail = at >= text.length - tail;
    const shift = isInTail ? text.length - old.text.length : 0;
    const variation = old.variationFrom(at - shift);
    if (variation <= 0 || builder.depth === 0 || !old.isValid(variation)) return NONE;
    const { start, end } = old.variationSpan(variation);
    if (start + shift !== at || end + shift > limit || (!isInTail && end > head)) return NONE;
    builder.copy(old, variation, shift);
    copies.set(at, variation);
    return end + shift;
  }

  const built = buildGame(text, old.start, advice, old.faults.some(isConflict) ? undefined : copy);
  const kept = built.spellsLineBreaks === old.spellsLineBreaks ? keptNodes(built.peek(), earlier, copies) : [];
  return built.finish([...old.history, { nodeCount: built.nodeCount, kept }].slice(-REVISIONS_KEPT));
}

/** The copied nodes that hang where they did, below nodes that are as they were. */
function keptNodes(tree: Tree, { tree: old, head }: Earlier, copies: Map<number, VariationId>): Revision['kept'] {
  const isAsBefore = (node: NodeId): boolean =>
    node < old.nodeCount &&
    tree.nodeEnd(node) <= head &&
    tree.nodeEnd(node) === old.nodeEnd(node) &&
    tree.nodeStart(node) === old.nodeStart(node) &&
    tree.parent(node) === old.parent(node) &&
    tree.endProperty(node) === old.endProperty(node);

  const kept: Revision['kept'] = [];
  let firstChanged = ROOT;
  for (const [at, source] of [...copies].sort(([a], [b]) => a - b)) {
    // Recovery may have taken a copy back, or read on inside it.
    const variation = tree.variationFrom(at);
    if (variation <= 0 || tree.variationSpan(variation).start !== at || !tree.isValid(variation)) continue;
    const [first, from] = [tree.variationNode(variation), old.variationNode(source)];
    const to = old.lineEnd(old.variationNode(old.variationFrom(old.variationSpan(source).end - 1))) + 1;
    while (firstChanged <= first && isAsBefore(firstChanged)) firstChanged++;
    if (firstChanged === first + 1) firstChanged = to;
    const parent = tree.parent(first);
    if (parent < firstChanged && parent === old.parent(from)) kept.push({ from, to, first });
  }
  return kept;
}

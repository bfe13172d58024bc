import { GameReader } from './game-reader';
import type { TraitsOf } from './identifier';
import { NONE, type NodeId, Tree, type VariationId } from './tree';

/** A text has changed, but not in its first `head` characters or its last `tail`. */
export interface Unchanged {
  head: number;
  tail: number;
}

/** Where a part of a tree starts or ends in each of the tree's arrays. */
interface Counts {
  nodes: number;
  properties: number;
  values: number;
  variations: number;
}

const countsOf = (tree: Tree): Counts => ({
  nodes: tree.nodeCount,
  properties: tree.propertyCount,
  values: tree.valueCount,
  variations: tree.variationCount,
});

/** What comes before a variation. */
function countsBefore(tree: Tree, variation: VariationId): Counts {
  if (variation === tree.variationCount) return countsOf(tree);
  const nodes = tree.variationNode(variation);
  const properties = tree.firstProperty(nodes);
  const values = properties < tree.propertyCount ? tree.firstValue(properties) : tree.valueCount;
  return { nodes, properties, values, variations: variation };
}

/** The variations around the node, from the innermost out. */
function variationsAround(tree: Tree, node: NodeId): VariationId[] {
  const around: VariationId[] = [];
  for (; node !== NONE; node = tree.parent(tree.variationNode(around[around.length - 1])))
    around.push(tree.variationOf(node));
  return around;
}

/** Copies records from `from` up to `to`, after the first `at` of `target`, adding to each field its own amount. */
function appendShifted(
  target: Int32Array,
  at: number,
  source: Int32Array,
  from: number,
  to: number,
  shifts: number[],
): Int32Array {
  const stride = shifts.length;
  const end = (at + to - from) * stride;
  let records = target;
  if (end > target.length) (records = new Int32Array(end)).set(target);
  records.set(source.subarray(from * stride, to * stride), at * stride);
  for (const [field, shift] of shifts.entries()) {
    if (shift !== 0) for (let cell = at * stride + field; cell < end; cell += stride) records[cell] += shift;
  }
  return records;
}

function append(tree: Tree, old: Tree, from: Counts, to: Counts, shift: number): void {
  const at = countsOf(tree);
  const [nodes, properties, values] = [at.nodes - from.nodes, at.properties - from.properties, at.values - from.values];
  tree.nodes = appendShifted(tree.nodes, at.nodes, old.nodes, from.nodes, to.nodes, [shift, 0, 0, properties]);
  tree.properties = appendShifted(tree.properties, at.properties, old.properties, from.properties, to.properties, [
    shift,
    0,
    values,
  ]);
  tree.values = appendShifted(tree.values, at.values, old.values, from.values, to.values, [shift, shift]);
  tree.variations = appendShifted(tree.variations, at.variations, old.variations, from.variations, to.variations, [
    nodes,
    shift,
    shift,
  ]);
  for (const value of old.bracketedTexts)
    if (value >= from.values && value < to.values) tree.bracketedTexts.add(value + values);
  tree.nodeCount += to.nodes - from.nodes;
  tree.propertyCount += to.properties - from.properties;
  tree.valueCount += to.values - from.values;
  tree.variationCount += to.variations - from.variations;
}

/** In the nodes from `start` up to `end`, moves each link to a node at or after `moved`. */
function shiftLinks({ nodes }: Tree, start: NodeId, end: NodeId, moved: NodeId, by: number): void {
  for (let at = start * 4; by !== 0 && at < end * 4; at += 4) {
    if (nodes[at + 1] >= moved) nodes[at + 1] += by;
    if (nodes[at + 2] >= moved) nodes[at + 2] += by;
  }
}

/**
 * Parses a changed game by reading only the variation that holds the change, and copying the rest from the old tree.
 * Gives nothing where that might differ from reading it all: if the rest has a fault, or a parenthesis is in doubt.
 */
export function reparse(old: Tree, text: string, { head, tail }: Unchanged, traitsOf: TraitsOf): Tree | undefined {
  if (old.lookedFar) return undefined;
  // The text before a variation is read with a glance at its first node, so that node must be as it was.
  const around = variationsAround(old, old.nodeAt(head));
  const inner = around.findIndex((variation) => {
    const second = old.variationNode(variation) + 1;
    return (
      second < old.nodeCount &&
      old.nodeStart(second) < head &&
      old.text.length - tail < old.variationSpan(variation).end
    );
  });
  const variation = around[inner];
  if (inner === -1 || variation === 0) return undefined;
  const span = old.variationSpan(variation);
  if (old.faults.some(({ start, end }) => start <= span.start || end >= span.end)) return undefined;

  let next = variation + 1;
  while (next < old.variationCount && old.variationSpan(next).start < span.end) next++;
  const [before, after] = [countsBefore(old, variation), countsBefore(old, next)];
  const shift = text.length - old.text.length;
  const tree = new Tree(old);
  tree.reset(text, old.start);
  append(tree, old, countsBefore(old, 0), before, 0);
  const outer = around.slice(inner + 1);
  const reader = new GameReader(tree, traitsOf, {});
  if (reader.readVariation(span.start, old.parent(before.nodes), outer.length) !== span.end + shift) return undefined;

  const firstLater = tree.nodeCount;
  const growth = firstLater - after.nodes;
  append(tree, old, after, countsOf(old), shift);
  tree.nodes[before.nodes * 4 + 2] = old.nextSibling(before.nodes);
  shiftLinks(tree, 0, before.nodes + 1, after.nodes, growth);
  shiftLinks(tree, firstLater, tree.nodeCount, after.nodes, growth);
  for (const each of outer) tree.closeVariation(each, old.variationSpan(each).end + shift);
  if (old.settled) {
    tree.settled = new Uint8Array(tree.nodeCount);
    tree.settled.set(old.settled.subarray(0, before.nodes));
    tree.settled.set(old.settled.subarray(after.nodes), firstLater);
  }
  tree.end = old.end + shift;
  tree.reach = Math.max(tree.reach, old.reach + shift);
  return tree;
}

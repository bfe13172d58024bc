import { rootTraitsOf } from './game-end';
import type { TraitsOf } from './identifier';
import type { Assumption } from './suspects';
import { NONE, type NodeId, ROOT, type Tree, type VariationId } from './tree';

/** A game as it was last parsed. Its text has changed since, but not in its first `head` characters or its last `tail`. */
export interface Earlier {
  tree: Tree;
  head: number;
  tail: number;
}

/** Where a variation starts or ends in each of a tree's arrays. */
interface Counts {
  nodes: number;
  properties: number;
  values: number;
  variations: number;
}

/** What comes before a variation. */
function countsBefore(tree: Tree, variation: VariationId): Counts {
  const { nodeCount, propertyCount, valueCount, variationCount } = tree;
  const nodes = variation < variationCount ? tree.variationNode(variation) : nodeCount;
  const properties = nodes < nodeCount ? tree.firstProperty(nodes) : propertyCount;
  const values = properties < propertyCount ? tree.firstValue(properties) : valueCount;
  return { nodes, properties, values, variations: variation };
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
  if (end > target.length) (records = new Int32Array(end * 2)).set(target);
  records.set(source.subarray(from * stride, to * stride), at * stride);
  for (let field = 0; field < stride; field++) {
    const shift = shifts[field];
    if (shift !== 0) for (let cell = at * stride + field; cell < end; cell += stride) records[cell] += shift;
  }
  return records;
}

function append(tree: Tree, old: Tree, from: Counts, to: Counts, shift: number): void {
  const at = countsBefore(tree, tree.variationCount);
  const [nodes, properties, values] = [at.nodes - from.nodes, at.properties - from.properties, at.values - from.values];
  const copy = (part: keyof Counts, ...shifts: number[]): void => {
    tree[part] = appendShifted(tree[part], at[part], old[part], from[part], to[part], shifts);
  };
  copy('nodes', shift, nodes, 0, properties);
  copy('properties', shift, 0, values);
  copy('values', shift, shift);
  copy('variations', nodes, shift, shift, 0, shift);
  tree.nodeCount = to.nodes + nodes;
  tree.propertyCount = to.properties + properties;
  tree.valueCount = to.values + values;
  tree.variationCount += to.variations - from.variations;
  for (let value = from.values; old.bracketedTexts.size > 0 && value < to.values; value++)
    if (old.bracketedTexts.has(value)) tree.bracketedTexts.add(value + values);
  // Only the first nodes of variations have siblings.
  for (let variation = at.variations; nodes !== 0 && variation < tree.variationCount; variation++) {
    const node = tree.variationNode(variation);
    if (tree.nextSibling(node) !== NONE) tree.nodes[node * 4 + 2] += nodes;
  }
}

/** Spares one reading of a changed game the variations that it would read just as before. */
export class Reuse {
  /** The nodes of the earlier tree that were copied, and where to. */
  private readonly copies: { from: NodeId; to: NodeId; first: NodeId }[] = [];
  private readonly old: Tree;
  private readonly assumed: number[];
  private hasSameRoot: boolean | undefined;

  constructor(
    private readonly tree: Tree,
    private readonly earlier: Earlier,
    private readonly traitsOf: TraitsOf,
    assumption: Assumption,
  ) {
    this.old = earlier.tree;
    this.assumed = Object.values(assumption).filter((offset) => typeof offset === 'number');
  }

  /** Adds the variation whose `(` is at this offset, if the earlier tree has it. */
  copy(start: number, depth: number, parent: NodeId, previousSibling: NodeId): VariationId {
    const { tree, old, traitsOf } = this;
    const { head, tail } = this.earlier;
    const isInHead = start < head;
    if (!isInHead && start < tree.text.length - tail) return NONE;
    const shift = isInHead ? 0 : tree.text.length - old.text.length;
    const variation = old.variationFrom(start - shift);
    if (variation === NONE || old.variationSpan(variation).start !== start - shift) return NONE;
    const reach = old.reachOf(variation) + shift;
    if (old.reusableDepth(variation) !== depth || (isInHead && reach >= head)) return NONE;
    if (this.assumed.some((offset) => offset >= start && offset <= reach)) return NONE;
    if (!(this.hasSameRoot ??= rootTraitsOf(tree, traitsOf) === rootTraitsOf(old, traitsOf))) return NONE;

    const from = countsBefore(old, variation);
    const to = countsBefore(old, old.variationFrom(old.variationSpan(variation).end - 1) + 1);
    const [first, copied] = [tree.nodeCount, tree.variationCount];
    append(tree, old, from, to, shift);
    tree.link(first, parent, previousSibling);
    this.copies.push({ from: from.nodes, to: to.nodes, first });
    return copied;
  }

  /** A copied variation stays settled if it hangs where it did, below nodes that are as they were. */
  carrySettled(): void {
    const { tree, old } = this;
    const settled = (tree.settled = new Uint8Array(tree.nodeCount));
    let firstChanged = ROOT;
    for (const { from, to, first } of this.copies) {
      while (firstChanged <= first && this.isAsBefore(firstChanged)) firstChanged++;
      if (firstChanged > first) firstChanged = to;
      const parent = tree.parent(first);
      if (old.settled && parent < firstChanged && parent === old.parent(from))
        settled.set(old.settled.subarray(from, to), first);
    }
  }

  private isAsBefore(node: NodeId): boolean {
    const { tree, old } = this;
    return (
      node < old.nodeCount &&
      tree.nodeEnd(node) <= this.earlier.head &&
      tree.nodeEnd(node) === old.nodeEnd(node) &&
      tree.nodeStart(node) === old.nodeStart(node) &&
      tree.parent(node) === old.parent(node) &&
      tree.endProperty(node) === old.endProperty(node)
    );
  }
}

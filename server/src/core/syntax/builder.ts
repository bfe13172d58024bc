import type { Fault } from './fault';
import type { Code } from './identifier';
import { type NodeId, NONE, type Records, type Revision, Tree, type ValueId, type VariationId } from './tree';

const emptyRecords = (nodes: number, properties: number, values: number, variations: number): Records => ({
  nodes: new Int32Array((nodes + 256) * 4),
  properties: new Int32Array((properties + 256) * 3),
  values: new Int32Array((values + 256) * 2),
  variations: new Int32Array((variations + 256) * 5),
});

/** Every builder writes here, so only one can be in use at a time. No finished tree shares this memory. */
const buffer = emptyRecords(0, 0, 0, 0);

function grow(part: keyof Records, length: number): void {
  const larger = new Int32Array(length * 2);
  larger.set(buffer[part]);
  buffer[part] = larger;
}

/** Small trees are cut from shared slabs, which spares a collection an allocation for each game. */
const SLAB_LENGTH = 1 << 14;
let slab = new ArrayBuffer(SLAB_LENGTH * 4);
let slabUsed = 0;

function copyToSlab(part: keyof Records, length: number): Int32Array {
  if (slabUsed + length > SLAB_LENGTH) [slab, slabUsed] = [new ArrayBuffer(SLAB_LENGTH * 4), 0];
  const cells = new Int32Array(slab, slabUsed * 4, length);
  cells.set(buffer[part].subarray(0, length));
  slabUsed += length;
  return cells;
}

/** How many records of each kind come before a variation, or all of them if there is no such variation. */
function countsBefore(tree: Tree, variation: VariationId): Record<keyof Records, number> {
  const { nodeCount, propertyCount, valueCount, variationCount } = tree;
  const nodes = variation < variationCount ? tree.variationNode(variation) : nodeCount;
  const properties = nodes < nodeCount ? tree.firstProperty(nodes) : propertyCount;
  const values = properties < propertyCount ? tree.firstValue(properties) : valueCount;
  return { nodes, properties, values, variations: variation };
}

/** Builds a tree in file order. `Tree` explains the fields that the two share, and `Records` the numbers. */
export class TreeBuilder {
  end = 0;
  reach = 0;
  faults: Fault[] = [];
  readonly bracketedTexts = new Set<ValueId>();
  spellsLineBreaks = false;
  nodeCount = 0;
  propertyCount = 0;
  valueCount = 0;
  variationCount = 0;

  /** How many variations are open, and the innermost of them. */
  depth = 0;
  variation: VariationId = NONE;
  /** The variation that has just been closed. While there is one, no node can take a property or a child. */
  closed: VariationId = NONE;
  /** The latest offset that needed recovery. */
  recoveredAt = NONE;

  constructor(
    public text: string,
    readonly start: number,
  ) {}

  get isInNode(): boolean {
    return this.closed === NONE && this.depth > 0;
  }

  get isInProperty(): boolean {
    return this.isInNode && buffer.nodes[this.nodeCount * 4 - 1] < this.propertyCount;
  }

  /** Adds a child to the latest node. */
  addNode(start: number): void {
    const at = this.nodeCount * 4;
    if (at + 4 > buffer.nodes.length) grow('nodes', at + 4);
    const { nodes } = buffer;
    nodes[at] = start;
    nodes[at + 1] = this.nodeCount++ - 1;
    nodes[at + 2] = NONE;
    nodes[at + 3] = this.propertyCount;
  }

  addProperty(start: number, code: Code): void {
    const at = this.propertyCount++ * 3;
    if (at + 3 > buffer.properties.length) grow('properties', at + 3);
    const { properties } = buffer;
    properties[at] = start;
    properties[at + 1] = code;
    properties[at + 2] = this.valueCount;
  }

  addValue(start: number, end: number): void {
    const at = this.valueCount++ * 2;
    if (at + 2 > buffer.values.length) grow('values', at + 2);
    const { values } = buffer;
    values[at] = start;
    values[at + 1] = end;
  }

  /** Opens a variation, with its first node. */
  open(start: number, nodeStart: number): void {
    const at = this.variationCount * 5;
    if (at + 5 > buffer.variations.length) grow('variations', at + 5);
    const { variations } = buffer;
    variations[at] = this.nodeCount;
    variations[at + 1] = start;
    variations[at + 2] = NONE;
    this.addNode(nodeStart);
    this.enter(this.variationCount++, this.nodeCount - 1);
  }

  close(end: number): void {
    const { variations } = buffer;
    const at = this.variation * 5;
    variations[at + 2] = end;
    variations[at + 4] = this.recoveredAt < variations[at + 1] ? 1 : 0;
    this.closed = this.variation;
    this.variation -= variations[at + 3];
    this.depth--;
  }

  /** Adds a whole variation of another tree, whose text stands `shift` characters later here. */
  copy(source: Tree, variation: VariationId, shift: number): void {
    const { end } = source.variationSpan(variation);
    const from = countsBefore(source, variation);
    const to = countsBefore(source, source.variationFrom(end - 1) + 1);
    const at = countsBefore(this.peek(), this.variationCount);
    const records = Tree.recordsOf(source);
    const append = (part: keyof Records, ...shifts: number[]): number => {
      const stride = shifts.length;
      const count = at[part] + to[part] - from[part];
      if (count * stride > buffer[part].length) grow(part, count * stride);
      const cells = buffer[part];
      cells.set(records[part].subarray(from[part] * stride, to[part] * stride), at[part] * stride);
      for (const [field, amount] of shifts.entries())
        if (amount !== 0) addTo(cells, at[part] * stride + field, count * stride, stride, amount);
      return count;
    };
    const [nodes, values] = [at.nodes - from.nodes, at.values - from.values];
    this.nodeCount = append('nodes', shift, nodes, 0, at.properties - from.properties);
    this.propertyCount = append('properties', shift, 0, values);
    this.valueCount = append('values', shift, shift);
    this.variationCount = append('variations', nodes, shift, shift, 0, 0);
    for (let value = from.values; source.bracketedTexts.size > 0 && value < to.values; value++)
      if (source.bracketedTexts.has(value)) this.bracketedTexts.add(value + values);
    // Only the first nodes of variations have siblings.
    for (let inner = at.variations + 1; nodes !== 0 && inner < this.variationCount; inner++) {
      const sibling = buffer.variations[inner * 5] * 4 + 2;
      if (buffer.nodes[sibling] !== NONE) buffer.nodes[sibling] += nodes;
    }
    this.enter(at.variations, at.nodes);
    this.close(end + shift);
  }

  /** Takes back all that was read from this offset on. The root must start before it. */
  rewind(offset: number): void {
    const { nodes, properties, values, variations } = buffer;
    while (nodes[this.nodeCount * 4 - 4] >= offset) this.nodeCount--;
    while (this.propertyCount > 0 && properties[this.propertyCount * 3 - 3] >= offset) this.propertyCount--;
    while (this.valueCount > 0 && values[this.valueCount * 2 - 2] >= offset)
      this.bracketedTexts.delete(--this.valueCount);
    while (variations[this.variationCount * 5 - 4] >= offset)
      if (variations[--this.variationCount * 5 + 2] === NONE) this.depth--;

    // Go outwards from the last node: past the variations that stay closed, then through those that open again.
    this.closed = this.variation = NONE;
    let each = this.variationCount - 1;
    for (; variations[each * 5 + 2] !== NONE; each -= variations[each * 5 + 3]) {
      nodes[variations[each * 5] * 4 + 2] = NONE;
      if (variations[each * 5 + 2] <= offset) this.closed = each;
      else {
        variations[each * 5 + 2] = NONE;
        this.variation = Math.max(this.variation, each);
        this.depth++;
      }
    }
    this.variation = Math.max(this.variation, each);
  }

  /** The tree so far, with no copy made. It is good until any builder next writes. */
  peek(): Tree {
    return new Tree(this, buffer);
  }

  /** A small tree is copied out of the buffer. A large one keeps it, and leaves a new one of its own size. */
  finish(history: readonly Revision[]): Tree {
    const { nodeCount, propertyCount, valueCount, variationCount } = this;
    if ((nodeCount + valueCount) * 5 > SLAB_LENGTH) {
      const tree = new Tree(this, buffer, history);
      Object.assign(buffer, emptyRecords(nodeCount, propertyCount, valueCount, variationCount));
      return tree;
    }
    const records = {
      nodes: copyToSlab('nodes', nodeCount * 4),
      properties: copyToSlab('properties', propertyCount * 3),
      values: copyToSlab('values', valueCount * 2),
      variations: copyToSlab('variations', variationCount * 5),
    };
    return new Tree(this, records, history);
  }

  /** Hangs a new variation beside the one that has just been closed, or else below the node before it. */
  private enter(variation: VariationId, first: NodeId): void {
    const { nodes, variations } = buffer;
    const elder = this.closed === NONE ? NONE : variations[this.closed * 5];
    nodes[first * 4 + 1] = elder === NONE ? first - 1 : nodes[elder * 4 + 1];
    nodes[first * 4 + 2] = NONE;
    if (elder !== NONE) nodes[elder * 4 + 2] = first;
    variations[variation * 5 + 3] = variation - this.variation;
    this.variation = variation;
    this.closed = NONE;
    this.depth++;
  }
}

function addTo(cells: Int32Array, start: number, end: number, stride: number, amount: number): void {
  for (let cell = start; cell < end; cell += stride) cells[cell] += amount;
}

import { Char, skipSpace } from './characters';
import type { Span } from './edit';
import type { Fault } from './fault';
import { canonicalIdentifier, type Code, identifierEnd } from './identifier';

/** Nodes, properties, values and variations are each numbered from 0, in file order. */
export type NodeId = number;
export type PropertyId = number;
export type ValueId = number;
export type VariationId = number;
export const NONE = -1;
export const ROOT = 0;

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}

const range = (first: number, end: number): number[] =>
  Array.from({ length: end - first }, (_, index) => first + index);

/** The last of `count` records whose `field` is at most `key`, or `NONE`. */
function lastAtOrBefore(records: Int32Array, stride: number, count: number, key: number, field = 0): number {
  let low = 0;
  let high = count;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (records[middle * stride + field] <= key) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** One game tree, as flat arrays of offsets into the whole file's text. A node's descendants follow it directly. */
export class Tree {
  text = '';
  /** The trees of a file cover it with no gap: each takes the text after it, and the first also the text before. */
  start = 0;
  end = 0;
  /** How far the parser looked ahead. Text after this, and after the next tree, cannot change this one. */
  reach = 0;
  /** Some part was read in the light of text far from it, as when parentheses do not balance. */
  lookedFar = false;
  faults: Fault[] = [];
  /** The text values that hold a `[`, and so may have swallowed a property. */
  bracketedTexts = new Set<ValueId>();
  /**
   * Only for a tree that is being edited: 1 for each node that its reader has done with. Parsing it again
   * clears the nodes that an edit has touched, and all below them.
   */
  settled: Uint8Array | undefined;
  /** Zero only where the file has no game at all. */
  nodeCount = 0;
  propertyCount = 0;
  valueCount = 0;
  variationCount = 0;

  // Only the parser touches these records.
  /** Start, parent, next sibling, first property. */
  nodes: Int32Array;
  /** Start, code, first value. */
  properties: Int32Array;
  /** Start and end, without the brackets. */
  values: Int32Array;
  /** First node, offset of `(`, offset after `)`, reusable depth, reach. */
  variations: Int32Array;

  /** Starting with the room that a similar tree needed saves growing to it step by step. */
  constructor(similar?: Tree) {
    const room = (count = 0, stride: number): Int32Array => new Int32Array((count + 256) * stride);
    this.nodes = room(similar?.nodeCount, 4);
    this.properties = room(similar?.propertyCount, 3);
    this.values = room(similar?.valueCount, 2);
    this.variations = room(similar?.variationCount, 5);
  }

  /** The offset of the node's `;`, or of its first property where that is lost. */
  nodeStart(node: NodeId): number {
    return this.nodes[node * 4];
  }

  /** Just after the node's last `]`, or after its `;` if it is empty. */
  nodeEnd(node: NodeId): number {
    const end = this.endProperty(node);
    return end > this.firstProperty(node) ? this.propertyEnd(end - 1) : this.nodeStart(node) + 1;
  }

  parent(node: NodeId): NodeId {
    return this.nodes[node * 4 + 1];
  }

  firstChild(node: NodeId): NodeId {
    return node + 1 < this.nodeCount && this.parent(node + 1) === node ? node + 1 : NONE;
  }

  nextSibling(node: NodeId): NodeId {
    return this.nodes[node * 4 + 2];
  }

  children(node: NodeId): NodeId[] {
    const children: NodeId[] = [];
    for (let child = this.firstChild(node); child !== NONE; child = this.nextSibling(child)) children.push(child);
    return children;
  }

  /** The nodes from the root down to this one. */
  pathTo(node: NodeId): NodeId[] {
    const path: NodeId[] = [];
    for (let step = node; step !== NONE; step = this.parent(step)) path.push(step);
    return path.reverse();
  }

  /** The leaf that first children lead to. */
  lineEnd(node: NodeId): NodeId {
    while (this.firstChild(node) !== NONE) node++;
    return node;
  }

  /** A node's properties are `firstProperty` up to, but not including, `endProperty`. */
  firstProperty(node: NodeId): PropertyId {
    return this.nodes[node * 4 + 3];
  }

  endProperty(node: NodeId): PropertyId {
    return node + 1 < this.nodeCount ? this.nodes[node * 4 + 7] : this.propertyCount;
  }

  propertyIds(node: NodeId): PropertyId[] {
    return range(this.firstProperty(node), this.endProperty(node));
  }

  /** The node's first property with this code, or `NONE`. */
  find(node: NodeId, code: Code): PropertyId {
    for (let property = this.firstProperty(node), end = this.endProperty(node); property < end; property++) {
      if (this.code(property) === code) return property;
    }
    return NONE;
  }

  /** The values of every property of the node with this code: real files repeat properties. */
  valuesOf(node: NodeId, code: Code): ValueId[] {
    const values: ValueId[] = [];
    for (let property = this.firstProperty(node), end = this.endProperty(node); property < end; property++) {
      if (this.code(property) !== code) continue;
      for (let value = this.firstValue(property); value < this.endValue(property); value++) values.push(value);
    }
    return values;
  }

  propertyStart(property: PropertyId): number {
    return this.properties[property * 3];
  }

  propertyEnd(property: PropertyId): number {
    return this.bracketSpan(this.endValue(property) - 1).end;
  }

  propertySpan(property: PropertyId): Span {
    return { start: this.propertyStart(property), end: this.propertyEnd(property) };
  }

  identifierSpan(property: PropertyId): Span {
    const start = this.propertyStart(property);
    return { start, end: Math.min(identifierEnd(this.text, start), this.valueStart(this.firstValue(property))) };
  }

  code(property: PropertyId): Code {
    return this.properties[property * 3 + 1];
  }

  /** Capitals only: `AB` for `AddBlack`. */
  identifier(property: PropertyId): string {
    return canonicalIdentifier(this.slice(this.identifierSpan(property)));
  }

  /** A property's values are `firstValue` up to, but not including, `endValue`. There is always one. */
  firstValue(property: PropertyId): ValueId {
    return this.properties[property * 3 + 2];
  }

  endValue(property: PropertyId): ValueId {
    return property + 1 < this.propertyCount ? this.properties[property * 3 + 5] : this.valueCount;
  }

  valueIds(property: PropertyId): ValueId[] {
    return range(this.firstValue(property), this.endValue(property));
  }

  valueStart(value: ValueId): number {
    return this.values[value * 2];
  }

  valueEnd(value: ValueId): number {
    return this.values[value * 2 + 1];
  }

  valueSpan(value: ValueId): Span {
    return { start: this.valueStart(value), end: this.valueEnd(value) };
  }

  /** The value with those of its brackets that are there. */
  bracketSpan(value: ValueId): Span {
    const { start, end } = this.valueSpan(value);
    return {
      start: this.text.charCodeAt(start - 1) === Char.OpenBracket ? start - 1 : start,
      end: this.text.charCodeAt(end) === Char.CloseBracket ? end + 1 : end,
    };
  }

  /** The text between the brackets, escapes and all. */
  raw(value: ValueId): string {
    return this.text.slice(this.valueStart(value), this.valueEnd(value));
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  /** A variation is a pair of parentheses with a node in it; variation 0 is the game. */
  variationNode(variation: VariationId): NodeId {
    return this.variations[variation * 5];
  }

  /** With its parentheses; where one is lost, up to where it belongs. */
  variationSpan(variation: VariationId): Span {
    return { start: this.variations[variation * 5 + 1], end: this.variations[variation * 5 + 2] };
  }

  /** The innermost variation that holds the node. */
  variationOf(node: NodeId): VariationId {
    return lastAtOrBefore(this.variations, 5, this.variationCount, node);
  }

  /** A node reaches from its `;` to the next `;`, `(` or `)`. Elsewhere the nearest node serves. */
  nodeAt(offset: number): NodeId {
    const before = lastAtOrBefore(this.nodes, 4, this.nodeCount, offset);
    if (before === NONE) return this.nodeCount > 0 ? ROOT : NONE;
    if (before + 1 === this.nodeCount || this.variationNode(this.variationOf(before + 1)) !== before + 1) return before;
    const reach = skipSpace(this.text, this.nodeEnd(before));
    return offset - reach <= this.nodeStart(before + 1) - offset ? before : before + 1;
  }

  /** The property that holds the character at the offset, or `NONE`. */
  propertyAt(offset: number): PropertyId {
    const property = lastAtOrBefore(this.properties, 3, this.propertyCount, offset);
    return property !== NONE && offset < this.propertyEnd(property) ? property : NONE;
  }

  /** The value that holds the character at the offset, brackets included, or `NONE`. */
  valueAt(offset: number): ValueId {
    const value = lastAtOrBefore(this.values, 2, this.valueCount, offset + 1);
    return value !== NONE && offset <= this.valueEnd(value) ? value : NONE;
  }

  // The rest is for the parser.

  /** The last variation that starts at or before the offset. */
  variationFrom(offset: number): VariationId {
    return lastAtOrBefore(this.variations, 5, this.variationCount, offset, 1);
  }

  /** At this depth, the variation reads the same in any game that has its text up to its reach. `NONE` if it may not. */
  reusableDepth(variation: VariationId): number {
    return this.variations[variation * 5 + 3];
  }

  reachOf(variation: VariationId): number {
    return this.variations[variation * 5 + 4];
  }

  reset(text: string, start: number): void {
    this.text = text;
    this.start = start;
    this.faults = [];
    this.settled = undefined;
    if (this.bracketedTexts.size > 0) this.bracketedTexts = new Set();
    this.nodeCount = this.propertyCount = this.valueCount = this.variationCount = 0;
  }

  addNode(start: number, parent: NodeId, previousSibling: NodeId): NodeId {
    const at = this.nodeCount * 4;
    if (at === this.nodes.length) this.nodes = doubled(this.nodes);
    this.nodes[at] = start;
    this.nodes[at + 3] = this.propertyCount;
    this.link(this.nodeCount, parent, previousSibling);
    return this.nodeCount++;
  }

  /** Makes the node the last child of its parent. */
  link(node: NodeId, parent: NodeId, previousSibling: NodeId): void {
    const { nodes } = this;
    nodes[node * 4 + 1] = parent;
    nodes[node * 4 + 2] = NONE;
    if (previousSibling !== NONE) nodes[previousSibling * 4 + 2] = node;
  }

  addProperty(start: number, code: Code): void {
    const at = this.propertyCount++ * 3;
    if (at === this.properties.length) this.properties = doubled(this.properties);
    const properties = this.properties;
    properties[at] = start;
    properties[at + 1] = code;
    properties[at + 2] = this.valueCount;
  }

  addValue(start: number, end: number): void {
    const at = this.valueCount++ * 2;
    if (at === this.values.length) this.values = doubled(this.values);
    this.values[at] = start;
    this.values[at + 1] = end;
  }

  /** Its first node is the next one added. */
  openVariation(start: number): VariationId {
    const at = this.variationCount * 5;
    if (at === this.variations.length) this.variations = doubled(this.variations);
    this.variations[at] = this.nodeCount;
    this.variations[at + 1] = start;
    return this.variationCount++;
  }

  closeVariation(variation: VariationId, end: number, reusableDepth: number, reach: number): void {
    const { variations } = this;
    variations[variation * 5 + 2] = end;
    variations[variation * 5 + 3] = reusableDepth;
    variations[variation * 5 + 4] = reach;
  }
}

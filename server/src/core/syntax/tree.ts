import type { TreeBuilder } from './builder';
import { Char, skipSpace } from './characters';
import type { Span } from './edit';
import type { Fault } from './fault';
import { canonicalIdentifier, type Code, identifierEnd } from './identifier';
import { withRealLineBreaks } from './recovery/fox';

/** Nodes, properties, values and variations are each numbered from 0, in file order. */
export type NodeId = number;
export type PropertyId = number;
export type ValueId = number;
export type VariationId = number;
export const NONE = -1;
export const ROOT = 0;

function range(first: number, end: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number < end; number++) numbers.push(number);
  return numbers;
}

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

/** The arrays behind a tree. Each holds records of a few numbers, one after another. */
export interface Records {
  /** Start, parent, next sibling, first property. */
  nodes: Int32Array;
  /** Start, code, first value. */
  properties: Int32Array;
  /** Start and end, without the brackets. */
  values: Int32Array;
  /** First node, offset of `(`, offset after `)`, how many variations back the enclosing one is, 1 if it is valid. */
  variations: Int32Array;
}

/** One parsing of a game that is being edited. */
export interface Revision {
  nodeCount: number;
  /** Nodes `from` up to `to` of the revision before now start at `first`. They and their ancestors are unchanged. */
  kept: { from: NodeId; to: NodeId; first: NodeId }[];
}

/** One game tree, as flat arrays of offsets into the whole file's text. It never changes. A node's descendants follow it directly. */
export class Tree {
  readonly text: string;
  /** The trees of a file cover it with no gap: each takes the text after it, and the first also the text before. */
  readonly start: number;
  readonly end: number;
  /** How far the parser looked ahead. Text after both this offset and the next tree cannot change this tree. */
  readonly reach: number;
  readonly faults: readonly Fault[];
  /** The text values that hold a `[`, and so may have swallowed a property. */
  readonly bracketedTexts: ReadonlySet<ValueId>;
  /** The game writes a line break as the characters `\r\n` or `\n`. */
  readonly spellsLineBreaks: boolean;
  /** The latest few revisions, ending with this tree's own. */
  readonly history: readonly Revision[];
  /** Zero only where the file has no game at all. */
  readonly nodeCount: number;
  readonly propertyCount: number;
  readonly valueCount: number;
  readonly variationCount: number;
  private readonly nodes: Int32Array;
  private readonly properties: Int32Array;
  private readonly values: Int32Array;
  private readonly variations: Int32Array;

  constructor(built: TreeBuilder, records: Records, history: readonly Revision[] = []) {
    this.text = built.text;
    this.start = built.start;
    this.end = built.end;
    this.reach = built.reach;
    this.faults = built.faults;
    this.bracketedTexts = built.bracketedTexts;
    this.spellsLineBreaks = built.spellsLineBreaks;
    this.history = history;
    this.nodeCount = built.nodeCount;
    this.propertyCount = built.propertyCount;
    this.valueCount = built.valueCount;
    this.variationCount = built.variationCount;
    this.nodes = records.nodes;
    this.properties = records.properties;
    this.values = records.values;
    this.variations = records.variations;
  }

  /** For a builder that copies from the tree. */
  static recordsOf({ nodes, properties, values, variations }: Tree): Records {
    return { nodes, properties, values, variations };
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

  /** The text between the brackets, escapes and all. Line breaks that the game spells out come as real ones. */
  raw(value: ValueId): string {
    const written = this.text.slice(this.valueStart(value), this.valueEnd(value));
    return this.spellsLineBreaks ? withRealLineBreaks(written) : written;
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

  /** The last variation that starts at or before the offset. */
  variationFrom(offset: number): VariationId {
    return lastAtOrBefore(this.variations, 5, this.variationCount, offset, 1);
  }

  /** The variation needed no recovery, so its text reads the same wherever it stands. */
  isValid(variation: VariationId): boolean {
    return this.variations[variation * 5 + 4] === 1;
  }
}

import type { TreeBuilder } from './builder';
import { Char, isLetter, isSpace, skipSpace } from './characters';
import { type Code, codeAt, codeOfLetter, identifierEnd, Trait, type TraitsOf } from './identifier';
import { type NodeId, NONE, type Tree } from './tree';
import { closingBracket } from './value-scanner';

/** Adds the variation at this offset without reading it, if it is known and ends by `limit`. Gives its end, or `NONE`. */
export type Shortcut = (builder: TreeBuilder, at: number, limit: number) => number;

/** Most values are two letters, as in `[pd]`, and those need no search for their end. */
const isPairAt = (text: string, bracket: number): boolean =>
  bracket + 3 < text.length &&
  text.charCodeAt(bracket) === Char.OpenBracket &&
  text.charCodeAt(bracket + 3) === Char.CloseBracket &&
  isLetter(text.charCodeAt(bracket + 1)) &&
  isLetter(text.charCodeAt(bracket + 2));

/**
 * Reads valid SGF. It stops at anything else, and at three things that are legal but mostly come from a slip: a value
 * that holds a `[`, moves by both sides in one node, and a root or game-info property below the root.
 *
 *     GameTree = "(" Node { Node } { GameTree } ")"
 *     Node     = ";" { Identifier Value { Value } }
 *     Value    = "[" text "]"
 */
export class Parser {
  constructor(
    private readonly builder: TreeBuilder,
    private readonly traitsOf: TraitsOf,
    private readonly shortcut?: Shortcut,
  ) {}

  /** Returns where it stopped: at the latest at `limit`, or at the `)` of the variation that is `floor` deep. */
  read(start: number, limit: number, floor: number): number {
    const { builder } = this;
    const { text } = builder;
    let at = start;
    while (at < limit) {
      const char = text.charCodeAt(at);
      let next = at + 1;
      if (char === Char.Semicolon && builder.isInNode) next = this.readNodes(at, limit);
      else if (isLetter(char) && builder.isInNode) next = this.readProperty(at);
      else if (char === Char.OpenBracket && builder.isInProperty) next = this.readValue(at);
      else if (char === Char.OpenParen) next = this.readOpening(at, limit);
      else if (char === Char.CloseParen && builder.depth > floor) builder.close(next);
      else if (!isSpace(char)) break;
      if (next === NONE) break;
      at = next;
    }
    return at;
  }

  // Each of these returns the offset to go on from, or `NONE` to stop.

  /** Most of a file is nodes like `;B[pd]`, one after another. A run of those needs none of the other tests. */
  private readNodes(start: number, limit: number): number {
    const { builder, traitsOf } = this;
    const { text } = builder;
    for (let at = start; ;) {
      builder.addNode(at);
      const code = codeOfLetter(text.charCodeAt(at + 1));
      if (!isPairAt(text, at + 2) || !(traitsOf(code) & Trait.Move)) return at + 1;
      builder.addProperty(at + 1, code);
      builder.addValue(at + 3, at + 5);
      const next = skipSpace(text, at + 6);
      if (next >= limit || text.charCodeAt(next) !== Char.Semicolon) return at + 6;
      at = next;
    }
  }

  private readOpening(paren: number, limit: number): number {
    const { builder } = this;
    const end = this.shortcut?.(builder, paren, limit) ?? NONE;
    if (end !== NONE) return end;
    const semicolon = skipSpace(builder.text, paren + 1);
    if (builder.text.charCodeAt(semicolon) !== Char.Semicolon) return NONE;
    builder.open(paren, semicolon);
    return semicolon + 1;
  }

  private readProperty(start: number): number {
    const { builder, traitsOf } = this;
    const { text } = builder;
    const end = identifierEnd(text, start);
    const bracket = skipSpace(text, end);
    if (text.charCodeAt(bracket) !== Char.OpenBracket) return NONE;
    const code = codeAt(text, start, end);
    const traits = traitsOf(code);
    if (traits & (Trait.Root | Trait.GameInfo) && builder.nodeCount > 1) return NONE;
    if (traits & Trait.Move && builder.isInProperty && hasRivalMove(builder, code, traitsOf)) return NONE;
    builder.addProperty(start, code);
    const next = this.readValue(bracket);
    return next === NONE ? bracket : next;
  }

  private readValue(bracket: number): number {
    const { text } = this.builder;
    const start = bracket + 1;
    let end = start + 2;
    if (!isPairAt(text, bracket)) {
      end = closingBracket(text, start);
      if (end === text.length || text.slice(start, end).includes('[')) return NONE;
    }
    this.builder.addValue(start, end);
    return end + 1;
  }
}

/** The code of the node's last move. */
export function moverOf(tree: Tree, node: NodeId, traitsOf: TraitsOf): Code | undefined {
  for (let property = tree.endProperty(node) - 1; property >= tree.firstProperty(node); property--)
    if (traitsOf(tree.code(property)) & Trait.Move) return tree.code(property);
  return undefined;
}

/** Does the latest node have a move with another code than this? */
export const hasRivalMove = (builder: TreeBuilder, code: Code, traitsOf: TraitsOf): boolean =>
  (moverOf(builder.peek(), builder.nodeCount - 1, traitsOf) ?? code) !== code;

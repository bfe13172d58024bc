import { Char, isLetter, matchesAt, skipSpace } from '../characters';
import { codeAt, identifierEnd, Trait } from '../identifier';
import { ROOT } from '../tree';
import type { Reading } from './reading';

const NEXT_VARIATION = /\([\s()]*(?:;|[A-Z][A-Za-z]*\[)/y;
const NEXT_NODE = /;\s*(?:[A-Z][A-Za-z]*\[|[;)])/y;
const NEXT_PROPERTY = /[A-Z][A-Za-z\d]*\[|\[[a-z]{2}[\]:]/y;
/** How far to look for the parenthesis that tells a variation from the next game. */
const SEARCH_LIMIT = 1 << 20;
/** When more trees than this look like games and open inside each other, they are games that all lack their `)`. */
const MOST_NESTED_ROOTS = 8;
const OF_A_GAME = Trait.Root | Trait.GameInfo;

/** Looks ahead to tell a variation from the next game, as a lost or stray `)` makes one look like the other. */
export class GameEnd {
  /** Up to here the trees are known to be variations. */
  private enclosedUntil = 0;
  private knownRootTraits: number | undefined;

  constructor(private readonly reading: Reading) {}

  /** Does the game go on here, after the `)` that seemed to close it? */
  goesOnAt(at: number): boolean {
    const { text, builder, assumption } = this.reading;
    if (matchesAt(NEXT_VARIATION, text, at)) {
      if (this.nodeHas(at, OF_A_GAME)) return false;
      // A legal file can have any number of games with a bare root, so each of those looks only a little way ahead.
      return this.isEnclosed(at, OF_A_GAME, 0, this.rootTraits === 0 ? 2 * builder.nodeCount : Infinity);
    }
    if (matchesAt(NEXT_NODE, text, at)) return !this.nodeHas(at, OF_A_GAME);
    return assumption?.cause !== 'none' && matchesAt(NEXT_PROPERTY, text, at);
  }

  /** Is the tree at this `(` the next game? A legal variation has no root property, and no game-info if the root has. */
  startsNextGame(at: number): boolean {
    const traits = Trait.Root | this.rootTraits;
    return this.nodeHas(at, traits) && !this.isEnclosed(at, traits, MOST_NESTED_ROOTS, Infinity);
  }

  /** Does the node at this `(` or `;` have a property with one of these traits, before any move? */
  nodeHas(start: number, wanted: number): boolean {
    const { reading } = this;
    const { text } = reading;
    let at = skipSpace(text, start + 1);
    if (text.charCodeAt(at) === Char.Semicolon) at = skipSpace(text, at + 1);
    while (isLetter(text.charCodeAt(at))) {
      const end = identifierEnd(text, at);
      const traits = reading.traitsOf(codeAt(text, at, end));
      at = skipSpace(text, end);
      if (traits & Trait.Move || text.charCodeAt(at) !== Char.OpenBracket) return false;
      if (traits & wanted) return true;
      while (text.charCodeAt(at) === Char.OpenBracket) at = skipSpace(text, reading.closingBracket(at + 1) + 1);
    }
    return false;
  }

  private get rootTraits(): number {
    const { builder, traitsOf } = this.reading;
    const tree = builder.peek();
    return (this.knownRootTraits ??= tree
      .propertyIds(ROOT)
      .reduce((traits, property) => traits | (traitsOf(tree.code(property)) & OF_A_GAME), 0));
  }

  /** Does a `)` follow the run of trees that starts here? It gives up past so many nested roots, or so many nodes. */
  private isEnclosed(start: number, rootTraits: number, mostRoots: number, mostNodes: number): boolean {
    const { reading } = this;
    const { text } = reading;
    if (start < this.enclosedUntil) return true;
    const limit = Math.min(text.length, start + SEARCH_LIMIT);
    let depth = 0;
    let rootDepth = 0;
    let at = start;
    for (; at < limit && depth >= 0; at++) {
      const char = text.charCodeAt(at);
      if (char === Char.OpenBracket) at = reading.closingBracket(at + 1);
      else if (char === Char.CloseParen) depth--;
      else if (char === Char.Semicolon) {
        // A root outside all the trees of the run is a game that has lost its `(`.
        if (--mostNodes < 0 || (depth === 0 && this.nodeHas(at, Trait.Root))) break;
      } else if (char === Char.OpenParen && ++depth > rootDepth && this.nodeHas(at, rootTraits)) {
        if (--mostRoots < 0) break;
        rootDepth = depth;
      }
    }
    reading.dependOn(start, Math.min(at, text.length));
    if (depth < 0) this.enclosedUntil = at;
    return depth < 0;
  }
}

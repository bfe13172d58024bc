import { Char, isLetter, matchesAt, skipSpace } from './characters';
import { codeAt, identifierEnd, Trait, type TraitsOf } from './identifier';
import { ROOT, type Tree } from './tree';
import type { ValueScanner } from './value-scanner';

const NEXT_VARIATION = /\([\s()]*(?:;|[A-Z][A-Za-z]*\[)/y;
const NEXT_NODE = /;\s*(?:[A-Z][A-Za-z]*\[|[;)])/y;
const NEXT_PROPERTY = /[A-Z][A-Za-z\d]*\[/y;
/** How far to look for the parenthesis that tells a variation from the next game. Only broken files need it. */
const SEARCH_LIMIT = 1 << 20;
/** Past this many, trees that look like games and open inside each other are games that all lack their `)`. */
const MOST_NESTED_ROOTS = 8;

/** Whether the root has root properties, and game-info. */
export function rootTraitsOf(tree: Tree, traitsOf: TraitsOf): number {
  let traits = 0;
  for (let property = 0; property < tree.endProperty(ROOT); property++) traits |= traitsOf(tree.code(property));
  return traits & (Trait.Root | Trait.GameInfo);
}

/** Looks ahead to tell where one game ends and the next begins when the parentheses do not balance. */
export class GameEnd {
  reach = 0;
  /** Whether `isEnclosed` has been asked. */
  searched = false;
  /** Up to here the trees are known to be variations. */
  private enclosedUntil = 0;
  private rootTraits: number | undefined;
  private readonly text: string;

  constructor(
    private readonly tree: Tree,
    private readonly traitsOf: TraitsOf,
    private readonly values: ValueScanner,
  ) {
    this.text = tree.text;
  }

  /** Does the game go on here, after the `)` that seemed to close it? A property does only if a `)` is left for it. */
  goesOnAt(at: number, hasParenLeft: boolean): boolean {
    const { text } = this;
    const gameTraits = Trait.Root | Trait.GameInfo;
    if (matchesAt(NEXT_VARIATION, text, at)) {
      // A legal file can have any number of games with a bare root, so each of those looks only a little way ahead.
      const mostNodes = this.traitsOfRoot() === 0 ? 2 * this.tree.nodeCount : undefined;
      return !this.nodeHas(at, gameTraits) && this.isEnclosed(at, gameTraits, 0, mostNodes);
    }
    if (matchesAt(NEXT_NODE, text, at)) return !this.nodeHas(at, gameTraits);
    return hasParenLeft && matchesAt(NEXT_PROPERTY, text, at);
  }

  /** A variation of a legal file has no root property, and no game-info if the root has some. */
  startsNextGame(at: number): boolean {
    const { text } = this;
    const traits = Trait.Root | this.traitsOfRoot();
    return (
      this.nodeHas(at, traits) &&
      text.charCodeAt(skipSpace(text, at + 1)) === Char.Semicolon &&
      !this.isEnclosed(at, traits, MOST_NESTED_ROOTS)
    );
  }

  private traitsOfRoot(): number {
    return (this.rootTraits ??= rootTraitsOf(this.tree, this.traitsOf));
  }

  /** Does the node at, or just after, this `(` or `;` have a property with one of these traits before any move? */
  nodeHas(start: number, wanted: number): boolean {
    const { text } = this;
    let at = skipSpace(text, text.charCodeAt(start) === Char.OpenParen ? start + 1 : start);
    if (text.charCodeAt(at) === Char.Semicolon) at = skipSpace(text, at + 1);
    while (isLetter(text.charCodeAt(at))) {
      const end = identifierEnd(text, at);
      const traits = this.traitsOf(codeAt(text, at, end));
      at = skipSpace(text, end);
      if (at > this.reach) this.reach = at;
      if (traits & Trait.Move || text.charCodeAt(at) !== Char.OpenBracket) return false;
      if (traits & wanted) return true;
      while (text.charCodeAt(at) === Char.OpenBracket) at = skipSpace(text, this.afterValue(at, traits));
    }
    if (at > this.reach) this.reach = at;
    return false;
  }

  /** Does a `)` follow the run of trees that starts here? The search gives up when more than `mostRoots` trees that look like games have each opened deeper than the last. */
  private isEnclosed(start: number, rootTraits: number, mostRoots: number, mostNodes = Infinity): boolean {
    this.searched = true;
    if (start < this.enclosedUntil) return true;
    const { text } = this;
    const limit = Math.min(text.length, start + SEARCH_LIMIT);
    let depth = 0;
    let rootDepth = 0;
    let traits = 0;
    let at = start;
    while (at < limit && depth >= 0) {
      const char = text.charCodeAt(at);
      if (char === Char.OpenBracket) at = this.afterValue(at, traits);
      else if (isLetter(char)) {
        const end = identifierEnd(text, at);
        traits = this.traitsOf(codeAt(text, at, end));
        // Outside all the trees of the run, this is the root of a game that has lost its `(`.
        if (depth === 0 && traits & Trait.Root) break;
        at = end;
      } else {
        if (char === Char.OpenParen && ++depth > rootDepth && this.nodeHas(at, rootTraits)) {
          if (--mostRoots < 0) break;
          rootDepth = depth;
        }
        if (char === Char.Semicolon && --mostNodes < 0) break;
        if (char === Char.CloseParen) depth--;
        at++;
      }
    }
    this.reach = Math.max(this.reach, at);
    if (depth < 0) this.enclosedUntil = at;
    return depth < 0;
  }

  private afterValue(bracket: number, traits: number): number {
    const end = this.values.end(bracket + 1, traits);
    return this.text.charCodeAt(end) === Char.CloseBracket ? end + 1 : end;
  }
}

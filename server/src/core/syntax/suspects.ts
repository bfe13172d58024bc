import { skipSpaceBack } from './characters';
import { type Code, Trait, type TraitsOf } from './identifier';
import { tailOf } from './tail';
import { NONE, type NodeId, ROOT, type Tree, type VariationId } from './tree';

/** What another reading of a game assumes, once the first has shown that its parentheses do not balance. */
export interface Assumption {
  /** The parentheses are right as written, though they stand in odd places. */
  balanced?: boolean;
  /** A `)` is lost before the `(` at this offset. */
  lostParen?: number;
  /** The `)` of the game is lost, and the next game starts at this offset. */
  nextGame?: number;
  /** A `(` is lost before the `;` at this offset. */
  lostOpener?: number;
  /** The parenthesis at this offset is one too many. */
  strayParen?: number;
  /** Without that parenthesis, each node still hangs where it did. */
  keepsTree?: boolean;
  /** A text has lost its `]` at this offset, and swallowed a parenthesis. */
  lostBracket?: number;
}

type Places = [likely: Assumption[], others: Assumption[]];

/** How many nodes back to look for a lost `(`. */
const LONGEST_SIBLING = 40;
const SHORT_LINE = 5;

/** The possible causes of a `)` too few or too many. Either hangs a variation on the wrong node. */
export class Suspects {
  constructor(
    private readonly tree: Tree,
    private readonly traitsOf: TraitsOf,
  ) {}

  /** Half of a `()` that would balance the game. */
  halfOfEmptyPair(parenIsLost: boolean): Assumption | undefined {
    const pair = this.tree.faults.find(
      ({ kind, end }) => kind === 'empty-variation' && this.tree.text[end - 1] === ')',
    );
    return pair && { strayParen: parenIsLost ? pair.start : pair.end - 1 };
  }

  /** Where games have no root property, the next may still show: it starts a row, and starts as this game did. */
  nextBareGame(): Assumption | undefined {
    const { tree } = this;
    if (tree.endProperty(ROOT) === 0 || this.findWith(ROOT, Trait.Root | Trait.GameInfo) !== undefined)
      return undefined;
    const firstCode = (node: NodeId): Code | undefined =>
      tree.firstProperty(node) < tree.endProperty(node) ? tree.code(tree.firstProperty(node)) : undefined;
    for (let variation = 1; variation < tree.variationCount; variation++) {
      const node = tree.variationNode(variation);
      const { start } = tree.variationSpan(variation);
      const isAlike =
        firstCode(node) === firstCode(ROOT) && (this.moverOf(node) === undefined || this.isOutOfTurn(variation));
      if (isAlike && /[\r\n]/.test(tree.text[start - 1]) && tree.variationOf(tree.parent(node)) === 0)
        return { nextGame: start };
    }
    return undefined;
  }

  /** A cause that the text shows plainly. */
  evident(parenIsLost: boolean): Assumption | undefined {
    const { tree } = this;
    const { start } = tree.variationSpan(0);
    const bare = tree.faults.find(
      (fault) => parenIsLost && fault.kind === 'missing-semicolon' && this.parenBefore(fault.start, '(') > start,
    );
    if (bare) return { strayParen: this.parenBefore(bare.start, '(') };
    for (const value of tree.bracketedTexts) {
      const tail = tailOf(tree.text, tree.valueStart(value), tree.valueEnd(value), this.traitsOf);
      if (tail?.separator.includes('(')) return { lostBracket: tail.cut };
    }
    return undefined;
  }

  /** The places where one parenthesis would balance the game: first those where a variation starts out of turn. */
  places(parenIsLost: boolean): Places {
    return parenIsLost ? this.placesToClose() : this.placesToOpen();
  }

  private placesToClose(): Places {
    const { tree } = this;
    const likely: Assumption[] = [];
    const losses: Assumption[] = [];
    const strays: Assumption[] = [];
    // All that follows a lost `)` slides one level down, so it is lost inside the last of the game's own variations.
    const outermost =
      tree
        .pathTo(tree.nodeCount - 1)
        .map((node) => tree.variationOf(node))
        .find((variation) => variation > 0) ?? tree.variationCount;
    // Some servers nest every move, and then a variation with no sibling is no sign of a slip.
    const isNested = this.countOnlyChildren() > 1;
    for (let variation = outermost; variation < tree.variationCount; variation++) {
      const { start } = tree.variationSpan(variation);
      const node = tree.variationNode(variation);
      const keepsTree = this.isOnlyChild(variation);
      const isOutOfTurn = this.isOutOfTurn(variation);
      if (isNested && keepsTree && !isOutOfTurn && tree.variationNode(variation - 1) === node - 1) continue;
      if (variation > outermost) (isOutOfTurn ? likely : losses).push({ lostParen: start });
      // A short line that is left open at the end is more likely a variation that is still being written.
      const mayBeStray = variation > outermost || (keepsTree && tree.nodeCount - node > SHORT_LINE);
      if (mayBeStray && tree.parent(node) === node - 1 && !(isNested && keepsTree))
        strays.push({ strayParen: start, keepsTree });
    }
    // Of two equally natural readings the earlier in this order stays, and a later `)` moves fewer variations.
    return [likely, [...losses.reverse(), ...strays.reverse()]];
  }

  private placesToOpen(): Places {
    const { tree } = this;
    const places: Places = [[], []];
    const closedBy = new Map<number, VariationId>();
    for (let variation = 1; variation < tree.variationCount; variation++) {
      const { start, end } = tree.variationSpan(variation);
      closedBy.set(end - 1, variation);
      const strayParen = this.parenBefore(start, ')');
      if (strayParen === NONE) continue;
      const isOutOfTurn = this.isOutOfTurn(variation);
      const list = places[isOutOfTurn ? 0 : 1];
      list.push({ strayParen });
      if (isOutOfTurn || this.isOnlyChild(variation))
        list.push(...this.lostOpeners(closedBy.get(strayParen) ?? 0, variation));
    }
    return places;
  }

  countOutOfTurn(): number {
    return this.count((variation) => this.isOutOfTurn(variation));
  }

  /** Most programs never write a variation that has no sibling. */
  countOnlyChildren(): number {
    return this.count((variation) => this.isOnlyChild(variation));
  }

  private isOnlyChild(variation: VariationId): boolean {
    const { tree } = this;
    const node = tree.variationNode(variation);
    return tree.parent(node) === node - 1 && tree.nextSibling(node) === NONE;
  }

  /** The nodes of a line at which an elder sibling of the variation may start: the latest first, but any that start a row before those. */
  private lostOpeners(line: VariationId, variation: VariationId): Assumption[] {
    const { tree } = this;
    const mover = this.moverOf(tree.variationNode(variation));
    const end = tree.variationNode(line + 1);
    const starts: number[] = [];
    for (let node = end - 1; node > Math.max(tree.variationNode(line), end - LONGEST_SIBLING); node--)
      if (this.moverOf(node) === mover && tree.text[tree.nodeStart(node)] === ';') starts.push(tree.nodeStart(node));
    const startsRow = (at: number): number => Number(/[\r\n]/.test(tree.text.slice(skipSpaceBack(tree.text, at), at)));
    return starts.sort((a, b) => startsRow(b) - startsRow(a)).map((lostOpener) => ({ lostOpener }));
  }

  private count(matches: (variation: VariationId) => boolean): number {
    let count = 0;
    for (let variation = 1; variation < this.tree.variationCount; variation++) if (matches(variation)) count++;
    return count;
  }

  private parenBefore(offset: number, paren: string): number {
    const at = skipSpaceBack(this.tree.text, offset) - 1;
    return this.tree.text[at] === paren ? at : NONE;
  }

  /** The code of the node's first property with one of these traits. */
  private findWith(node: NodeId, traits: number): Code | undefined {
    const { tree } = this;
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      if (this.traitsOf(tree.code(property)) & traits) return tree.code(property);
    }
    return undefined;
  }

  private moverOf(node: NodeId): Code | undefined {
    return this.findWith(node, Trait.Move);
  }

  private isOutOfTurn(variation: VariationId): boolean {
    const node = this.tree.variationNode(variation);
    const parent = this.tree.parent(node);
    const mover = this.moverOf(node);
    const rival = this.moverOf(parent);
    return (
      mover !== undefined && (rival === undefined ? mover !== (this.moverOf(parent + 1) ?? mover) : mover === rival)
    );
  }
}

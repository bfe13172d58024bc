import { skipSpaceBack } from '../characters';
import { type Code, Trait, type TraitsOf } from '../identifier';
import { moverOf } from '../parser';
import { type NodeId, NONE, ROOT, type Tree, type VariationId } from '../tree';
import type { Assumption } from './reading';
import { tailOf } from './tail';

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

  /** In a collection with no root properties, a tree that starts a row and begins as this game did is the next game. */
  nextBareGame(): Assumption | undefined {
    const { tree } = this;
    const traits = tree.propertyIds(ROOT).map((property) => this.traitsOf(tree.code(property)));
    if (traits.length === 0 || traits.some((each) => each & (Trait.Root | Trait.GameInfo))) return undefined;
    const firstCode = (node: NodeId): Code | undefined =>
      tree.firstProperty(node) < tree.endProperty(node) ? tree.code(tree.firstProperty(node)) : undefined;
    for (let variation = 1; variation < tree.variationCount; variation++) {
      const node = tree.variationNode(variation);
      const { start } = tree.variationSpan(variation);
      const isAlike =
        firstCode(node) === firstCode(ROOT) && (this.moverOf(node) === undefined || this.isOutOfTurn(variation));
      if (isAlike && /[\r\n]/.test(tree.text[start - 1]) && tree.variationOf(tree.parent(node)) === 0)
        return { cause: 'next-game', at: start };
    }
    return undefined;
  }

  /** A cause that the text shows plainly: half of `()`, a `(` with no `;`, or a `(` that a text has swallowed. */
  evident(parenIsLost: boolean): Assumption | undefined {
    const { tree } = this;
    const pair = tree.faults.find(({ kind, end }) => kind === 'empty-variation' && tree.text[end - 1] === ')');
    if (pair) return { cause: 'stray', at: parenIsLost ? pair.start : pair.end - 1 };
    const { start } = tree.variationSpan(0);
    const bare = tree.faults.find(
      (fault) => parenIsLost && fault.kind === 'missing-semicolon' && this.parenBefore(fault.start, '(') > start,
    );
    if (bare) return { cause: 'stray', at: this.parenBefore(bare.start, '(') };
    for (const value of tree.bracketedTexts) {
      const tail = tailOf(tree.text, tree.valueStart(value), tree.valueEnd(value), this.traitsOf);
      if (tail?.separator.includes('(')) return { cause: 'lost-bracket', at: tree.valueStart(value) - 1 };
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
      const isOnlyChild = this.isOnlyChild(variation);
      const isOutOfTurn = this.isOutOfTurn(variation);
      if (isNested && isOnlyChild && !isOutOfTurn && tree.variationNode(variation - 1) === node - 1) continue;
      if (variation > outermost) (isOutOfTurn ? likely : losses).push({ cause: 'lost-close', at: start });
      // A short line that is left open at the end is more likely a variation that is still being written.
      const mayBeStray = variation > outermost || (isOnlyChild && tree.nodeCount - node > SHORT_LINE);
      if (mayBeStray && tree.parent(node) === node - 1 && !(isNested && isOnlyChild))
        strays.push({ cause: 'stray', at: start });
    }
    // The first of equally natural readings wins. Late places go first, as they move the fewest variations.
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
      list.push({ cause: 'stray', at: strayParen });
      if (isOutOfTurn || this.isOnlyChild(variation))
        list.push(...this.lostOpeners(closedBy.get(strayParen) ?? 0, variation));
    }
    return places;
  }

  /** How unnatural the tree is. A variation with no sibling counts for less, as a few programs do write those. */
  oddity(illegalMoves: number): number {
    return 3 * (illegalMoves + this.count((variation) => this.isOutOfTurn(variation))) + this.countOnlyChildren();
  }

  private countOnlyChildren(): number {
    return this.count((variation) => this.isOnlyChild(variation));
  }

  private isOnlyChild(variation: VariationId): boolean {
    const { tree } = this;
    const node = tree.variationNode(variation);
    return tree.parent(node) === node - 1 && tree.nextSibling(node) === NONE;
  }

  /** The nodes of a line at which an elder sibling of the variation may start. Those that start a row come first. */
  private lostOpeners(line: VariationId, variation: VariationId): Assumption[] {
    const { tree } = this;
    const mover = this.moverOf(tree.variationNode(variation));
    const end = tree.variationNode(line + 1);
    const starts: number[] = [];
    for (let node = end - 1; node > Math.max(tree.variationNode(line), end - LONGEST_SIBLING); node--)
      if (this.moverOf(node) === mover && tree.text[tree.nodeStart(node)] === ';') starts.push(tree.nodeStart(node));
    const startsRow = (at: number): number => Number(/[\r\n]/.test(tree.text.slice(skipSpaceBack(tree.text, at), at)));
    return starts.sort((a, b) => startsRow(b) - startsRow(a)).map((at) => ({ cause: 'lost-open', at }));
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

  private moverOf(node: NodeId): Code | undefined {
    return moverOf(this.tree, node, this.traitsOf);
  }

  /** Its first move is by the side that has just moved, or by another side than that of its eldest sibling. */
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

import { skipSpaceBack } from './characters';
import { type Code, Trait, type TraitsOf } from './identifier';
import { tailOf } from './text-end';
import { NONE, type NodeId, type Tree, type VariationId } from './tree';

/** What another reading of a game assumes, once the first has shown that its parentheses do not balance. */
export interface Assumption {
  /** The parentheses are right as written, though they stand in odd places. */
  balanced?: boolean;
  /** A `)` is lost before the `(` at this offset. */
  lostParen?: number;
  /** The parenthesis at this offset is one too many. */
  strayParen?: number;
  /** A text has lost its `]` at this offset, and swallowed a parenthesis. */
  lostBracket?: number;
}

/** The possible causes of a `)` too few or too many. Either hangs a variation on the wrong node. */
export class Suspects {
  constructor(
    private readonly tree: Tree,
    private readonly traitsOf: TraitsOf,
  ) {}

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
  places(parenIsLost: boolean): [likely: Assumption[], others: Assumption[]] {
    const { tree } = this;
    const places: [Assumption[], Assumption[]] = [[], []];
    // All that follows a lost `)` slides one level down, so it is lost inside the last of the game's own variations.
    const outermost =
      tree
        .pathTo(tree.nodeCount - 1)
        .map((node) => tree.variationOf(node))
        .find((variation) => variation > 0) ?? 0;
    for (let variation = 1; variation < tree.variationCount; variation++) {
      const { start } = tree.variationSpan(variation);
      const parent = tree.parent(tree.variationNode(variation));
      const list = places[this.isOutOfTurn(variation) ? 0 : 1];
      if (!parenIsLost) {
        const strayParen = this.parenBefore(start, ')');
        if (strayParen !== NONE) list.push({ strayParen });
        continue;
      }
      if (variation <= outermost) continue;
      list.push({ lostParen: start });
      if (tree.variationNode(variation) === parent + 1) places[1].push({ strayParen: start });
    }
    // Of two equally natural readings the earlier in this order stays, and a later `)` moves fewer variations.
    if (parenIsLost) places[1].reverse().sort((a, b) => Number('strayParen' in a) - Number('strayParen' in b));
    return places;
  }

  countOutOfTurn(): number {
    return this.count((variation) => this.isOutOfTurn(variation));
  }

  /** Most programs never write a variation that has no sibling. */
  countOnlyChildren(): number {
    const { tree } = this;
    return this.count((variation) => {
      const node = tree.variationNode(variation);
      return tree.parent(node) === node - 1 && tree.nextSibling(node) === NONE;
    });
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
    const { tree } = this;
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      if (this.traitsOf(tree.code(property)) & Trait.Move) return tree.code(property);
    }
    return undefined;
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

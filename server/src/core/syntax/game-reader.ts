import { findGameStart, outsideFaults } from './boundaries';
import { Char, isLetter, isSpace, matchesAt, skipSpace, skipSpaceBack } from './characters';
import { insert, remove } from './edit';
import type { Fault } from './fault';
import { GameEnd } from './game-end';
import { codeAt, identifierEnd, OTHER_CODE, Trait, type TraitsOf } from './identifier';
import { NodeReader } from './node-reader';
import { readPlainMoves } from './plain-moves';
import type { Reuse } from './reparse';
import type { Assumption } from './suspects';
import { NONE, type NodeId, type Tree, type VariationId } from './tree';

const EMPTY_NODE = /;\s*[()]/y;

interface OpenParen {
  /** `NONE` for a pair with no node of its own. */
  variation: VariationId;
  /** Set where the text lacks this variation's `(`, so that its repair can supply the `)` too. */
  unwritten?: Fault;
  doubled?: Fault;
  /** Nothing before the variation has a say in how it is read. */
  isIndependent?: boolean;
}

/** One reading of one game: nodes and parentheses, and the text around them. */
export class GameReader extends NodeReader {
  /** What this reading found wrong with the parentheses. */
  readonly imbalance = { lost: 0, stray: 0, reinterpreted: 0 };
  private readonly gameEnd: GameEnd;
  private readonly open: OpenParen[] = [];
  /** Where the next node hangs. */
  private parent: NodeId = NONE;
  private previousSibling: NodeId = NONE;
  /** The offset of a `(` that has no node yet. */
  private pendingParen = NONE;
  private lastClosed: VariationId = NONE;
  /** How far the variations that were copied had looked. */
  private copiedReach = 0;
  private finished = false;

  constructor(
    tree: Tree,
    traitsOf: TraitsOf,
    assumption: Assumption,
    private readonly reuse?: Reuse,
  ) {
    super(tree, traitsOf, assumption);
    this.gameEnd = new GameEnd(tree, traitsOf, this.values);
  }

  read(): void {
    const { text, tree } = this;
    const start = findGameStart(text, tree.start);
    if (start === text.length) {
      this.fault('no-game', 0, Math.min(text.length, 80, `${text.slice(0, 80)}\n`.search(/[\r\n]/)), [], true);
      tree.end = text.length;
      this.noteLookahead(tree.end);
      return;
    }
    tree.faults = outsideFaults(text, tree.start, start);
    if (text.charCodeAt(start) === Char.Semicolon) {
      // Further on, or after other text, this may as well be the rest of a game that seemed to end.
      const guess = (tree.start > 0 || tree.faults.length > 0) && !this.gameEnd.nodeHas(start, Trait.Root);
      this.supplyOpenParen(start, guess);
    }
    const end = this.readTokens(start);
    if (!this.finished) this.closeAll(end);
    tree.end = findGameStart(text, end);
    tree.faults.push(...outsideFaults(text, end, tree.end));
    this.noteLookahead(tree.end);
  }

  private reachAt(offset: number): number {
    return Math.max(offset, this.values.reach, this.textEnds.reach, this.gameEnd.reach, this.copiedReach);
  }

  private noteLookahead(end: number): void {
    const { tree, gameEnd, imbalance } = this;
    tree.reach = this.reachAt(end);
    tree.lookedFar = gameEnd.searched || imbalance.lost + imbalance.stray + imbalance.reinterpreted > 0;
  }

  protected depth(): number {
    return this.open.length;
  }

  protected supplyNode(start: number, end: number): void {
    if (this.node === NONE && this.pendingParen === NONE) {
      // A property after `)`: that parenthesis came too early.
      this.reopen(start, true);
      if (this.node !== NONE) return;
      this.tree.faults.at(-1)?.repair.push(insert(start, ';'));
    } else this.fault('missing-semicolon', start, end, [insert(start, ';')], false);
    this.addNode(start);
  }

  private readTokens(start: number): number {
    const { text } = this;
    let at = start;
    while (at < text.length && !this.finished) {
      const char = text.charCodeAt(at);
      if (char === Char.Semicolon) at = this.readSemicolon(at);
      else if (isLetter(char)) at = this.readProperty(at);
      else if (isSpace(char)) at++;
      else if (char === Char.OpenParen) at = this.readOpenParen(at);
      else if (char === Char.CloseParen) at = this.readCloseParen(at);
      else at = this.readUnexpected(at);
    }
    return at;
  }

  private readSemicolon(at: number): number {
    if (this.interruptsList(at)) return this.drop('stray-semicolon', at, at + 1, true);
    const { lostOpener } = this.assumption;
    if (at === lostOpener) this.supplyOpenParen(at, true);
    if (this.node === NONE && this.pendingParen === NONE) {
      if (this.assumption.balanced && matchesAt(EMPTY_NODE, this.text, at))
        return this.drop('stray-semicolon', at, at + 1, false);
      this.reopen(at, false);
    }
    this.addNode(at);
    const last = lostOpener === undefined ? readPlainMoves(this.tree, this.traitsOf, at) : at;
    this.parent = this.node = this.tree.nodeCount - 1;
    return last + 1;
  }

  private supplyOpenParen(at: number, guess: boolean): void {
    this.fault('missing-open-paren', at, at + 1, [insert(at, '(')], guess);
    this.pendingParen = at;
  }

  private addNode(start: number): void {
    if (this.pendingParen !== NONE) {
      const isIndependent = this.textEnds.isDoneAt(this.pendingParen);
      this.open.push({ variation: this.tree.openVariation(this.pendingParen), isIndependent });
      this.pendingParen = NONE;
    }
    this.parent = this.node = this.tree.addNode(start, this.parent, this.previousSibling);
    this.previousSibling = NONE;
    this.mover = OTHER_CODE;
  }

  private readOpenParen(at: number): number {
    if (this.interruptsList(at)) return this.drop('unexpected-text', at, at + 1, false);
    if (at === this.assumption.strayParen) return this.drop('stray-open-paren', at, at + 1, !this.assumption.keepsTree);
    if (at === this.assumption.nextGame) {
      this.supplyCloseParen(at);
      this.finished = true;
      return at;
    }
    if (this.tree.nodeCount > 0 && this.gameEnd.startsNextGame(at)) {
      this.closeAll(at);
      return at;
    }
    if (this.pendingParen !== NONE) {
      this.drop('stray-open-paren', this.pendingParen, this.pendingParen + 1, false);
      this.imbalance.reinterpreted++;
      if (this.assumption.balanced) this.open.push({ variation: NONE, doubled: this.tree.faults.at(-1) });
    } else if (at === this.assumption.lostParen) this.supplyCloseParen(at);
    const copied = this.copyVariation(at);
    if (copied !== NONE) return this.tree.variationSpan(copied).end;
    this.pendingParen = at;
    this.node = NONE;
    return at + 1;
  }

  private supplyCloseParen(before: number): void {
    const end = skipSpaceBack(this.text, before);
    this.fault('missing-close-paren', end - 1, end, [insert(end, ')')], true, this.innermostParen());
    this.closeVariation(end);
  }

  private copyVariation(at: number): VariationId {
    const { reuse, tree } = this;
    if (!reuse || tree.nodeCount === 0 || !this.textEnds.isDoneAt(at)) return NONE;
    const variation = reuse.copy(at, this.open.length, this.parent, this.previousSibling);
    if (variation === NONE) return NONE;
    this.copiedReach = Math.max(this.copiedReach, tree.reachOf(variation));
    this.pendingParen = NONE;
    this.recall(tree.nodeCount - 1);
    this.goOnAfter(variation);
    return variation;
  }

  private readCloseParen(at: number): number {
    if (at === this.assumption.strayParen) return this.drop('stray-close-paren', at, at + 1, true);
    if (this.pendingParen !== NONE) return this.readEmptyVariation(at);
    if (this.interruptsList(at)) return this.drop('unexpected-text', at, at + 1, false);
    let innermost = this.open[this.open.length - 1];
    while (innermost.unwritten) {
      innermost.unwritten.repair.push(insert(at, ')'));
      this.closeVariation(at);
      innermost = this.open[this.open.length - 1];
    }
    if (this.open.length === 1) return this.readLastParen(at);
    innermost.doubled?.repair.push(remove({ start: at, end: at + 1 }));
    this.closeVariation(at + 1, this.isReusable(innermost, at + 1));
    return at + 1;
  }

  private readEmptyVariation(close: number): number {
    const { text, tree, pendingParen } = this;
    if (tree.nodeCount === 0 && text[skipSpace(text, close + 1)] === ';')
      return this.drop('stray-close-paren', close, close + 1, false);
    // Parentheses around words are part of the words.
    const isProse = /[^\s()]/.test(text.slice(pendingParen, close));
    while (isProse && (tree.faults.at(-1)?.start ?? NONE) > pendingParen) tree.faults.pop();
    this.drop(isProse ? 'unexpected-text' : 'empty-variation', pendingParen, close + 1, isProse);
    this.pendingParen = NONE;
    // The node before `()` is still open.
    if (this.previousSibling === NONE) this.node = this.parent;
    this.finished = this.open.length === 0;
    return close + 1;
  }

  /** The `)` that closes the game, unless the game plainly goes on after it. */
  private readLastParen(at: number): number {
    const { text } = this;
    let runEnd = at + 1;
    let next = skipSpace(text, runEnd);
    while (text.charCodeAt(next) === Char.CloseParen) next = skipSpace(text, (runEnd = next + 1));
    if (this.gameEnd.goesOnAt(next, !this.assumption.balanced)) {
      const isNode = text.charCodeAt(next) === Char.Semicolon;
      if (text.charCodeAt(next) === Char.OpenParen) this.imbalance.stray++;
      else if (!isNode) this.imbalance.reinterpreted++;
      return this.drop('stray-close-paren', at, runEnd, this.tree.variationCount > 1 || !isNode);
    }
    this.open[0].doubled?.repair.push(remove({ start: at, end: at + 1 }));
    this.closeVariation(at + 1);
    this.finished = true;
    if (runEnd === at + 1) return runEnd;
    this.imbalance.stray++;
    return this.drop('stray-close-paren', skipSpace(text, at + 1), runEnd, false);
  }

  /** A node or property follows a closed variation: that `)` is stray, or a `(` is lost here. */
  private reopen(at: number, isProperty: boolean): void {
    const { text, tree } = this;
    this.imbalance.reinterpreted++;
    const { end } = tree.variationSpan(this.lastClosed);
    const lastNode = tree.nodeCount - 1;
    const first = tree.variationNode(this.lastClosed);
    const identifier = isProperty ? at : skipSpace(text, at + 1);
    const code = codeAt(text, identifier, identifierEnd(text, identifier));
    const rivalsFirst = tree.firstProperty(first) < tree.propertyCount && tree.code(tree.firstProperty(first)) === code;
    const isSibling =
      this.lastClosed + 1 < tree.variationCount ||
      text[end - 1] !== ')' ||
      (!isProperty && rivalsFirst && (this.mover === code || /[\r\n]/.test(text.slice(end, at))));
    if (this.assumption.balanced || isSibling) {
      this.fault('node-after-variation', at, at + 1, [insert(at, '(')], true);
      const unwritten = this.assumption.balanced ? tree.faults.at(-1) : undefined;
      this.open.push({ variation: tree.openVariation(at), unwritten });
    } else {
      this.fault('stray-close-paren', end - 1, end, [remove({ start: end - 1, end })], true);
      this.open.push({ variation: this.lastClosed });
      this.parent = this.node = lastNode;
      this.previousSibling = NONE;
    }
  }

  private innermostParen(): number | undefined {
    const innermost = this.open.findLast(({ variation }) => variation !== NONE);
    return innermost && this.tree.variationSpan(innermost.variation).start;
  }

  /** Whether the variation had no fault, and reading it neither took from the text around it nor left a mark there. */
  private isReusable({ variation, isIndependent }: OpenParen, end: number): boolean {
    const { tree } = this;
    if (!isIndependent || this.gameEnd.searched || !this.textEnds.isDoneAt(end)) return false;
    return tree.faults.length === 0 || tree.faults[tree.faults.length - 1].end <= tree.variationSpan(variation).start;
  }

  private closeVariation(end: number, isReusable = false): void {
    const variation = this.open.pop()?.variation ?? NONE;
    if (variation === NONE) return;
    // A parenthesis is read with a glance at what follows it.
    const reach = this.reachAt(skipSpace(this.text, end));
    this.tree.closeVariation(variation, end, isReusable ? this.open.length : NONE, reach);
    this.goOnAfter(variation);
  }

  private goOnAfter(variation: VariationId): void {
    this.lastClosed = variation;
    this.previousSibling = this.tree.variationNode(variation);
    this.parent = this.tree.parent(this.previousSibling);
    this.node = NONE;
  }

  /** The file or the game ends with parentheses still open. */
  private closeAll(at: number): void {
    const { tree } = this;
    const end = skipSpaceBack(this.text, at);
    if (this.pendingParen !== NONE) this.drop('empty-variation', this.pendingParen, end, end > this.pendingParen + 1);
    const closers = insert(end, ')'.repeat(this.open.length));
    // A cut-off file, or moves typed after the last `)`, is one cause and not two.
    const last = tree.faults.at(-1);
    const moved = tree.faults.findLast(
      ({ kind }) => kind === 'missing-open-paren' || (kind === 'stray-close-paren' && this.open.length === 1),
    );
    if (moved && moved !== last) moved.guess = true;
    const cause = moved ?? (last?.repair.at(-1)?.end === end ? last : undefined);
    if (cause) cause.repair.push(closers);
    else this.fault('missing-close-paren', end - 1, end, [closers], false, this.innermostParen());
    this.imbalance.lost = this.open.length;
    while (this.open.length > 0) this.closeVariation(end);
    this.finished = true;
  }
}

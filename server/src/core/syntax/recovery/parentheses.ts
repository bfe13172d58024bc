import { matchesAt, skipSpace, skipSpaceBack } from '../characters';
import { insert, remove } from '../edit';
import type { Fault } from '../fault';
import { codeAt, identifierEnd, Trait } from '../identifier';
import { moverOf } from '../parser';
import { NONE } from '../tree';
import { GameEnd } from './game-end';
import type { Reading } from './reading';

const EMPTY_NODE = /;\s*[()]/y;
/** What follows a `(`, up to the first character that shows what the `(` is for. */
const AFTER_PAREN = /(?:\[(?=\s*;))?[^;()[]*/y;
const THROUGH_STRAY_PAREN = /(?:\[(?=\s*;))?[^;([]*/y;

/** Recovers from a `(`, `)` or `;` that is lost or out of place, and ends the game. */
export class Parentheses {
  private readonly gameEnd: GameEnd;
  /** The open variations that have neither parenthesis in the text. */
  private readonly unwritten: { depth: number; fault: Fault }[] = [];

  constructor(private readonly reading: Reading) {
    this.gameEnd = new GameEnd(reading);
  }

  /** At this depth the parser must leave a `)` to `read`. */
  get floor(): number {
    return this.unwritten.at(-1)?.depth ?? 1;
  }

  read(at: number): number | undefined {
    const { reading } = this;
    const { text, builder } = reading;
    if (text[at] === '(') return this.readOpening(at);
    if (text[at] === ')') return this.readClosing(at);
    if (text[at] !== ';') return undefined;
    if (builder.depth === 0) {
      // After other text, this may as well be the rest of a game that seemed to end.
      const guess = (builder.start > 0 || builder.faults.length > 0) && !this.gameEnd.nodeHas(at, Trait.Root);
      return this.supplyOpening(at, guess);
    }
    if (matchesAt(EMPTY_NODE, text, at)) return reading.skip('stray-semicolon', at, at + 1);
    return this.goOnAfterVariation(at);
  }

  /** Acts on the reading's assumption, which is about this offset. */
  assume(at: number): number {
    const { reading } = this;
    const { assumption, builder, text } = reading;
    if (assumption?.cause === 'lost-open') return this.supplyOpening(at, true);
    if (assumption?.cause === 'stray')
      return reading.skip(text[at] === '(' ? 'stray-open-paren' : 'stray-close-paren', at, at + 1, true);
    if (assumption?.cause === 'lost-bracket') return at;
    const end = skipSpaceBack(text, at);
    reading.report('missing-close-paren', end - 1, end, [insert(end, ')')], {
      guess: true,
      opener: this.innermostOpening(),
    });
    builder.close(end);
    reading.isFinished = builder.depth === 0;
    return at;
  }

  /** A node or a property follows a closed variation. Either that `)` is stray, or a variation has lost its `(` here. */
  goOnAfterVariation(at: number): number {
    const { reading } = this;
    const { text, builder } = reading;
    const { end } = builder.peek().variationSpan(builder.closed);
    const hasNoParentheses = reading.assumption?.cause === 'none';
    reading.parens.reinterpreted++;
    if (!hasNoParentheses && !this.startsSibling(at, end)) {
      reading.report('stray-close-paren', end - 1, end, [remove({ start: end - 1, end })], { guess: true });
      builder.rewind(end - 1);
      return at;
    }
    const isNode = text[at] === ';';
    const fault = reading.report('node-after-variation', at, at + 1, [insert(at, isNode ? '(' : '(;')], {
      guess: true,
    });
    builder.open(at, at);
    if (hasNoParentheses) this.unwritten.push({ depth: builder.depth, fault });
    return isNode ? at + 1 : at;
  }

  /** The latest node has a property that belongs in a root. If it is the root of the next game, ends this game. */
  endBeforeNextGame(at: number): number | undefined {
    const { builder, text } = this.reading;
    const tree = builder.peek();
    const { start } = tree.variationSpan(builder.variation);
    const isFirstNode = tree.variationNode(builder.variation) === tree.nodeCount - 1 && text[start] === '(';
    const hasFault = builder.recoveredAt >= start;
    this.reading.dependOn(at);
    if (!isFirstNode || hasFault || !this.gameEnd.startsNextGame(start)) return undefined;
    builder.rewind(start);
    this.closeAll(start);
    return start;
  }

  /** The file or the game ends here with parentheses still open. */
  closeAll(at: number): void {
    const { reading } = this;
    const { builder, lastFault } = reading;
    const end = skipSpaceBack(reading.text, at);
    const closers = insert(end, ')'.repeat(builder.depth));
    // A file that is cut off in a value, or has moves typed after its last `)`, has one fault and not two.
    const earlier = builder.faults.findLast(
      ({ kind }) => kind === 'missing-open-paren' || (kind === 'stray-close-paren' && builder.depth === 1),
    );
    if (earlier && earlier !== lastFault) earlier.guess = true;
    const isCut =
      lastFault?.kind === 'missing-close-bracket' ? lastFault.repair[0].end === end : lastFault?.end === end;
    const cause = earlier ?? (isCut ? lastFault : undefined);
    if (cause) cause.repair.push(closers);
    else reading.report('missing-close-paren', end - 1, end, [closers], { opener: this.innermostOpening() });
    reading.dependOn(end);
    reading.parens.lost = builder.depth;
    while (builder.depth > 0) builder.close(end);
    reading.isFinished = true;
  }

  private innermostOpening(): number {
    const { builder } = this.reading;
    return builder.peek().variationSpan(builder.variation).start;
  }

  private supplyOpening(at: number, guess: boolean): number {
    this.reading.report('missing-open-paren', at, at + 1, [insert(at, '(')], { guess });
    this.reading.builder.open(at, at);
    return at + 1;
  }

  /** A forked variation cannot go on. After another, a sibling starts like it, and out of turn or on a new row. */
  private startsSibling(at: number, closedEnd: number): boolean {
    const { text, builder, traitsOf } = this.reading;
    const tree = builder.peek();
    if (builder.closed + 1 < tree.variationCount || text[closedEnd - 1] !== ')') return true;
    const identifier = skipSpace(text, at + 1);
    const code = codeAt(text, identifier, identifierEnd(text, identifier));
    if (text[at] !== ';' || tree.find(tree.variationNode(builder.closed), code) === NONE) return false;
    return moverOf(tree, tree.nodeCount - 1, traitsOf) === code || /[\r\n]/.test(text.slice(closedEnd, at));
  }

  /** A `(` with no `;` after it. */
  private readOpening(at: number): number {
    const { reading } = this;
    const { text, builder } = reading;
    const pattern = builder.depth === 0 || reading.assumption?.at === at + 1 ? THROUGH_STRAY_PAREN : AFTER_PAREN;
    const start = skipSpace(text, at + 1);
    matchesAt(pattern, text, start);
    const next = pattern.lastIndex;
    const end = skipSpaceBack(text, next, start);
    if (text[next] === '[') {
      builder.open(at, start);
      reading.report('missing-semicolon', start, Math.max(end, start + 1), [insert(start, ';')]);
      return start;
    }
    if (text[next] === ';') {
      builder.open(at, next);
      reading.skip('unexpected-text', start, end);
      return next + 1;
    }
    const after = text[next] === ')' ? next + 1 : skipSpaceBack(text, next);
    if (end > start) return reading.skip('unexpected-text', at, after);
    return reading.skip(text[next] === '(' ? 'stray-open-paren' : 'empty-variation', at, after);
  }

  /** A `)` that closes the game, unless the game plainly goes on after it. */
  private readClosing(at: number): number {
    const { reading } = this;
    const { text, builder, parens } = reading;
    const unwritten = this.unwritten.pop();
    if (unwritten) {
      unwritten.fault.repair.push(insert(at, ')'));
      builder.close(at);
      return at;
    }
    let runEnd = at + 1;
    let next = skipSpace(text, runEnd);
    while (text[next] === ')') next = skipSpace(text, (runEnd = next + 1));
    if (this.gameEnd.goesOnAt(next)) {
      const isNode = text[next] === ';';
      if (text[next] === '(') parens.stray++;
      else if (!isNode) parens.reinterpreted++;
      return reading.skip('stray-close-paren', at, runEnd, builder.variationCount > 1 || !isNode);
    }
    builder.close(at + 1);
    reading.isFinished = true;
    if (runEnd === at + 1) return runEnd;
    parens.stray++;
    return reading.skip('stray-close-paren', skipSpace(text, at + 1), runEnd);
  }
}

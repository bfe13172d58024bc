import { isLower, isUpper, matchesAt, skipSpace, skipSpaceBack } from '../characters';
import { insert, remove } from '../edit';
import { codeAt, identifierEnd, Trait } from '../identifier';
import { hasRivalMove } from '../parser';
import { isEscaped } from '../value-scanner';
import type { Parentheses } from './parentheses';
import type { Reading } from './reading';
import type { Texts } from './texts';

const BRACKET = /[[\]]/g;
const JUNK = /[^A-Za-z\t-\r [;()]+/y;
/** A `[` that the record goes on after. */
const STRAY_OPENER = /\[[\s;()]*(?:[A-Z][A-Za-z]*\[|$)/y;
/** Values that have lost their `[`: one more of a list, and any that is not a text. */
const REST_OF_ITEM = /[a-z]{2}(?::[^[\];()]{0,20})?\]/y;
const REST_OF_SHORT = /[^;()\]]{0,40}\]/y;
/** A point or a number with a `]` in it, as in `B[]pd]` and `SZ[1]9]`. */
const SPLIT_VALUE = /(?:\][a-z]{2}|[a-z]\][a-z]|[-\d.]{0,9}\][\d.]{1,9})\]/y;
/** What stands between the `[` of a short value and the next `[`, when the `]` between them is lost. */
const RUNS_INTO_NEXT_VALUE = /[A-Z]$|[;(]\s*[A-Za-z]+\s*$|^[A-Za-z:]+\s*$|[\r\n][ \t]*[A-Z][A-Za-z]*$/;
/** Where the record plainly goes on: at punctuation, or at an identifier that starts a line. */
const RECORD_GOES_ON = /[;()]|[\r\n][ \t]*[A-Z][A-Za-z]*$/;

/** Recovers within a node: from a lost or stray bracket, a lost `;`, and text that is no property. */
export class Properties {
  /** The first bracket after the latest identifier that had no value. Kept so that many words cost one search. */
  private nextBracket = 0;

  constructor(
    private readonly reading: Reading,
    private readonly texts: Texts,
    private readonly parentheses: Parentheses,
  ) {}

  read(at: number): number {
    const { reading } = this;
    const { text, builder } = reading;
    if (text[at] === '[') return builder.isInProperty ? this.readValue(at) : this.readBareValue(at);
    const joined = reading.traits & Trait.Short ? this.joinSplitValue(at) : undefined;
    if (joined !== undefined) return joined;
    if (reading.traits & Trait.List && matchesAt(REST_OF_ITEM, text, at))
      return this.readUnopenedValue(at, at, REST_OF_ITEM.lastIndex - 1);
    if (matchesAt(JUNK, text, at)) return reading.skip('unexpected-text', at, JUNK.lastIndex);
    const end = identifierEnd(text, at);
    const next = skipSpace(text, end);
    return text[next] === '[' ? (this.begin(at, end) ?? next) : this.readBareIdentifier(at, end);
  }

  /** Adds a property, in a new node if it needs one. Returns an offset only if the next game starts there instead. */
  private begin(start: number, end: number): number | undefined {
    const { reading, parentheses } = this;
    const { text, builder, traitsOf } = reading;
    const code = codeAt(text, start, end);
    if (!builder.isInNode) parentheses.goOnAfterVariation(start);
    if (traitsOf(code) & Trait.Move && hasRivalMove(builder, code, traitsOf)) {
      reading.report('missing-semicolon', start, end, [insert(start, ';')]);
      builder.addNode(start);
    }
    const isMisplaced = traitsOf(code) & (Trait.Root | Trait.GameInfo) && builder.nodeCount > 1;
    const nextGame = isMisplaced ? parentheses.endBeforeNextGame(start) : undefined;
    if (nextGame === undefined) builder.addProperty(start, code);
    return nextGame;
  }

  /** A value that holds a `[`, or has no `]`. */
  private readValue(bracket: number): number {
    const { reading } = this;
    const { text, builder, traits } = reading;
    const start = bracket + 1;
    // Only an unknown property can legally have such a value after its first.
    const isFirst = builder.peek().firstValue(builder.propertyCount - 1) === builder.valueCount;
    if (!isFirst && traits !== 0 && !isLower(text.charCodeAt(start)) && matchesAt(STRAY_OPENER, text, bracket))
      return reading.skip('stray-bracket', bracket, start);
    const end = (traits & Trait.Short ? this.lostShortEnd(start) : undefined) ?? this.texts.endOf(start, traits);
    builder.addValue(start, end);
    if (text[end] === ']') return end + 1;
    const closer = insert(end, isEscaped(text, end, start) ? ' ]' : ']');
    reading.report('missing-close-bracket', bracket, traits & Trait.Short ? end : start, [closer]);
    return end;
  }

  /** Where the `]` of a short value belongs, if it is lost. */
  private lostShortEnd(start: number): number | undefined {
    const { text, traitsOf } = this.reading;
    const limit = matchesAt(BRACKET, text, start) ? BRACKET.lastIndex - 1 : text.length;
    const value = text.slice(start, limit);
    // `B[p[d]` is one value with a stray character.
    if (limit < text.length && (!RUNS_INTO_NEXT_VALUE.test(value) || /^[a-z]$/.test(value))) return undefined;
    this.reading.dependOn(start, limit);
    const length = value.search(RECORD_GOES_ON);
    if (length !== -1) return skipSpaceBack(text, start + length, start);
    let end = limit;
    while (limit < text.length && end > start && isUpper(text.charCodeAt(end - 1))) end--;
    // In `PL[BC[…` the first capital is the value, and in `B[BL[…` it is not.
    if (end === start && end < limit && !traitsOf(codeAt(text, start, limit))) end++;
    return skipSpaceBack(text, end, start);
  }

  private readBareIdentifier(start: number, end: number): number {
    const { reading } = this;
    const { text, builder, traitsOf } = reading;
    if (this.nextBracket < end) this.nextBracket = matchesAt(BRACKET, text, end) ? BRACKET.lastIndex - 1 : text.length;
    const close = this.nextBracket;
    reading.dependOn(start, close);
    for (const idEnd of text[close] === ']' && !isEscaped(text, close, end) ? [start + 2, start + 1] : []) {
      const traits = /^[A-Z]+$/.test(text.slice(start, idEnd)) ? traitsOf(codeAt(text, start, idEnd)) : 0;
      // Below the root, `CA good move]` is a comment.
      if (!traits || (traits & (Trait.Root | Trait.GameInfo) && builder.nodeCount > 1)) continue;
      if (traits & Trait.Short && !matchesAt(REST_OF_SHORT, text, idEnd)) continue;
      return this.begin(start, idEnd) ?? this.readUnopenedValue(start, idEnd, close);
    }
    return reading.skip(/^[A-Z]+$/.test(text.slice(start, end)) ? 'missing-value' : 'unexpected-text', start, end);
  }

  private readUnopenedValue(faultStart: number, start: number, close: number): number {
    this.reading.report('missing-open-bracket', faultStart, close + 1, [insert(start, '[')]);
    this.reading.builder.addValue(start, close);
    return close + 1;
  }

  private joinSplitValue(at: number): number | undefined {
    const { text, builder } = this.reading;
    const { start, end } = builder.peek().valueSpan(builder.valueCount - 1);
    if (at !== end + 1 || !matchesAt(SPLIT_VALUE, text, start) || SPLIT_VALUE.lastIndex <= at) return undefined;
    const after = SPLIT_VALUE.lastIndex;
    this.reading.report('stray-bracket', start - 1, after, [remove({ start: end, end: at })]);
    builder.rewind(start);
    builder.addValue(start, after - 1);
    return after;
  }

  /** A value with no identifier before it. */
  private readBareValue(at: number): number {
    const { reading } = this;
    const { text, builder, traitsOf } = reading;
    if (matchesAt(STRAY_OPENER, text, at)) return reading.skip('stray-bracket', at, at + 1);
    // A stray `;` or `)` does not end a list, as in `AB[aa];[bb]`.
    const tree = builder.peek();
    const last = tree.propertyCount - 1;
    const followsList = last >= 0 && traitsOf(tree.code(last)) & Trait.List && tree.propertyEnd(last) === at - 1;
    if (followsList && ';)'.includes(text[at - 1]) && builder.recoveredAt < at - 1) {
      builder.rewind(at - 1);
      return reading.skip(text[at - 1] === ';' ? 'stray-semicolon' : 'stray-close-paren', at - 1, at);
    }
    const end = this.lostShortEnd(at + 1) ?? reading.closingBracket(at + 1);
    return reading.skip('missing-identifier', at, text[end] === ']' ? end + 1 : end);
  }
}

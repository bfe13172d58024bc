import { Char, isLetter, isLower, isSpace, isUpper, matchesAt, skipSpace, skipSpaceBack } from './characters';
import { insert, remove } from './edit';
import type { FaultKind } from './fault';
import { codeAt, identifierEnd, Trait } from './identifier';
import { PropertyReader, STRAY_OPENER } from './property-reader';
import { NONE, ROOT } from './tree';
import { isEscaped } from './value-scanner';

const BRACKET = /[[\]]/g;
/** Values with no `[`: of a list, and of any property that takes no text. */
const REST_OF_ITEM = /[a-z]{2}(?::[^[\];()]{0,20})?\]/y;
const REST_OF_SHORT = /[^;()\]]{0,40}\]/y;
/** A point or a number with a `]` in it. */
const SPLIT_VALUE = /(?:\][a-z]{2}|[a-z]\][a-z]|[-\d.]{0,9}\][\d.]{1,9})\]/y;
/** What each of these is, between an identifier and its value. */
const STRAYS: Readonly<Record<string, FaultKind | undefined>> = {
  ';': 'stray-semicolon',
  '(': 'unexpected-text',
  ')': 'unexpected-text',
  ']': 'unexpected-text',
};

/** The part of the parser that tells a node's properties from what else stands in it. */
export abstract class NodeReader extends PropertyReader {
  /** No bracket stands between the last identifier without a value and this offset. */
  private nextBracket = 0;

  protected readProperty(start: number): number {
    const { text } = this;
    const end = identifierEnd(text, start);
    const bracket = text.charCodeAt(end) === Char.OpenBracket ? end : skipSpace(text, end);
    if (text.charCodeAt(bracket) !== Char.OpenBracket) return this.readBareIdentifier(start, end, bracket);
    return this.readValues(bracket, this.beginProperty(start, end));
  }

  protected readUnexpected(start: number): number {
    const { text } = this;
    if (text.charCodeAt(start) === Char.OpenBracket) return this.readBareValue(start);
    const rest = this.readRestOfProperty(start);
    if (rest !== undefined) return rest;
    let end = start + 1;
    while (
      end < text.length &&
      !isLetter(text.charCodeAt(end)) &&
      !isSpace(text.charCodeAt(end)) &&
      !'[;()'.includes(text[end])
    )
      end++;
    // An invisible character carries no information. A stray bracket has none either, unless a text may have ended early.
    const junk = text.slice(start, end);
    return this.drop(
      'unexpected-text',
      start,
      end,
      /[^\]\s\0\u200b]/.test(junk) || (junk.includes(']') && this.nodeHasText()),
    );
  }

  /** A parenthesis or a semicolon between two values of a list is no part of the tree. */
  protected interruptsList(at: number): boolean {
    const next = skipSpace(this.text, at + 1);
    return (
      this.text.charCodeAt(next) === Char.OpenBracket &&
      (this.lastTraits() & Trait.List) !== 0 &&
      !matchesAt(STRAY_OPENER, this.text, next)
    );
  }

  /** Those of the node's latest property, if it has one. */
  private lastTraits(): number {
    const { tree } = this;
    const last = tree.propertyCount - 1;
    return this.node !== NONE && last >= tree.firstProperty(this.node) ? this.traitsOf(tree.code(last)) : 0;
  }

  private readBareIdentifier(start: number, end: number, next: number): number {
    const { text } = this;
    let capitals = start;
    while (capitals < end && isUpper(text.charCodeAt(capitals))) capitals++;
    const afterStray = skipSpace(text, next + 1);
    const stray = STRAYS[text[next]];
    if (capitals === end && stray && text[afterStray] === '[') {
      const traits = this.beginProperty(start, end);
      this.drop(stray, next, next + 1, false);
      return this.readValues(afterStray, traits);
    }
    const rest = this.readRestOfProperty(start);
    if (rest !== undefined) return rest;
    if (this.nextBracket < end) this.nextBracket = matchesAt(BRACKET, text, end) ? BRACKET.lastIndex - 1 : text.length;
    const close = this.nextBracket;
    for (const idEnd of text[close] === ']' && !isEscaped(text, close, end) ? [start + 2, start + 1] : []) {
      const traits = idEnd > capitals ? 0 : this.traitsOf(codeAt(text, start, idEnd));
      // Below the root, `CA good move]` is a comment.
      if (!traits || (traits & (Trait.Root | Trait.GameInfo) && this.node > ROOT)) continue;
      if (traits & Trait.Short && !matchesAt(REST_OF_SHORT, text, idEnd)) continue;
      this.beginProperty(start, idEnd);
      return this.readUnopenedValue(start, idEnd, close, traits);
    }
    return this.drop(capitals === end ? 'missing-value' : 'unexpected-text', start, end, true);
  }

  private readUnopenedValue(faultStart: number, start: number, close: number, traits: number): number {
    this.fault('missing-open-bracket', faultStart, close + 1, [insert(start, '[')], true);
    this.tree.addValue(start, close);
    return this.readFurtherValues(close, traits);
  }

  private readFurtherValues(close: number, traits: number): number {
    const after = skipSpace(this.text, close + 1);
    return this.text[after] === '[' && !this.isStrayOpener(after, traits) ? this.readValues(after, traits) : after;
  }

  /** Text straight after a value may belong to its property, as in `B[p]d]` and `AB[aa]bb]`. */
  private readRestOfProperty(start: number): number | undefined {
    const { text, tree } = this;
    const traits = this.lastTraits();
    const value = tree.valueCount - 1;
    const close = traits ? tree.valueEnd(value) : NONE;
    if (text[close] !== ']' || skipSpaceBack(text, start) !== close + 1) return undefined;
    const valueStart = tree.valueStart(value);
    if (traits & Trait.Short && text[valueStart - 1] === '[' && matchesAt(SPLIT_VALUE, text, valueStart)) {
      const end = SPLIT_VALUE.lastIndex - 1;
      if (end === close) return undefined;
      this.fault(
        'stray-bracket',
        valueStart - 1,
        end + 1,
        [remove({ start: close, end: start })],
        !isLower(text.charCodeAt(start)),
      );
      tree.valueCount--;
      tree.addValue(valueStart, end);
      return this.readFurtherValues(end, traits);
    }
    if (!(traits & Trait.List) || !matchesAt(REST_OF_ITEM, text, start)) return undefined;
    return this.readUnopenedValue(start, start, REST_OF_ITEM.lastIndex - 1, traits);
  }

  private readBareValue(start: number): number {
    const { text, tree } = this;
    if (matchesAt(STRAY_OPENER, text, start)) return this.drop('stray-bracket', start, start + 1, false);
    const fault = tree.faults.at(-1);
    const traits = this.lastTraits();
    // Junk between the values of a list, as in `AB[aa],[bb]`, does not end the list.
    if (traits & Trait.List && fault && ['unexpected-text', 'stray-semicolon'].includes(fault.kind)) {
      const followsList = skipSpace(text, tree.propertyEnd(tree.propertyCount - 1)) === fault.start;
      if (followsList && skipSpace(text, fault.end) === start) return this.readValues(start, traits);
    }
    const end = this.values.end(start + 1, Trait.Short);
    return this.drop('missing-identifier', start, text[end] === ']' ? end + 1 : end, true);
  }
}

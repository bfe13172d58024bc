import { Char, isLetter, isSpace, isUpper, skipSpace } from './characters';
import { codeOf, identifierEnd, Trait, type TraitsOf } from './identifier';
import { openParens } from './tail';
import type { ValueScanner } from './value-scanner';

/** Between two `]`, this is the record going on and not more text. */
const HOLDS_PROPERTY = /;\s*[A-Za-z]+\[|\b[A-Z]{1,2}\[(?![^[\]]*\\\])|\)\s*\(;/;
/** What the record would have there, before its next value. */
const LEAD_IN = /^([\s;()]*)([A-Z]*)/;
const SHORT_VALUE = /^(?:[a-z]{2}\b[a-z,:]*|[-+\d.:]*|[BW])$/;
/** A bracket, an escape, or the start of a node. */
const BRACKET_OR_NODE = /[[\]]|\\[^]|;\s*[A-Za-z]+\[|\(\s*;/g;
const QUOTED_NODE = /;\s*[A-Z]\[[^[\]]*$/;
/** How far a line of play that a text quotes may run. */
const LONGEST_QUOTE = 200;

/** Finds the real end of a text that has a `]` with no backslash. It never changes how a legal file is read. */
export class TextEnds {
  reach = 0;
  // Failed searches came this far. Not repeating them keeps parsing linear.
  private matchedTo = 0;
  private searchedTo = 0;

  constructor(
    private readonly text: string,
    private readonly traitsOf: TraitsOf,
    private readonly values: ValueScanner,
  ) {}

  /**
   * For a text that has a `[` of its own: every `]` from `end` up to the one that matches the value's `[`.
   * In a legal file none matches, because each later value opens a bracket before it closes one.
   */
  matching(start: number, end: number, depth: number): number[] | undefined {
    const { text } = this;
    if (end < this.matchedTo) return undefined;
    const brackets: number[] = [];
    const quotesUntil = QUOTED_NODE.test(text.slice(Math.max(start, end - LONGEST_QUOTE), end))
      ? end + LONGEST_QUOTE
      : end;
    let lastNode = end;
    let open = 1;
    BRACKET_OR_NODE.lastIndex = start;
    for (let match; open > 0;) {
      match = BRACKET_OR_NODE.exec(text);
      const at = match?.index ?? text.length;
      this.reach = Math.max(this.reach, at);
      if (match && at > end && match[0].length > 1 && match[0][0] !== '\\') lastNode = at;
      if (!match || lastNode > quotesUntil || (lastNode > end && match[0][0] === '(')) {
        this.matchedTo = at;
        return undefined;
      }
      if (match[0].endsWith('[')) open += match[0] === '\\[' && at > end ? 0 : 1;
      else if (match[0] === '\\]' && at < end && open > 1) open--;
      else if (match[0] === ']') {
        open--;
        brackets.push(at);
      }
    }
    const [before, last] = brackets.slice(-2);
    if (brackets.length < 2 || !this.recordGoesOn(last + 1, depth)) return undefined;
    // Nodes are a quote only if prose follows them.
    return lastNode === end || /^\)?[\s,.][^;]*[^\s;()]/.test(text.slice(before + 1, last)) ? brackets : undefined;
  }

  /** Where nothing sensible follows `end`: every `]` from there up to one after which the record does go on. */
  following(start: number, end: number, traits: number, depth: number): number[] | undefined {
    const { text } = this;
    if (end < this.searchedTo || this.recordGoesOn(end + 1, depth)) return undefined;
    const brackets = [end];
    for (let last = end; ;) {
      const next = this.values.closingBracket(last + 1);
      const gap = text.slice(last + 1, next);
      const isEnd = next < text.length && this.recordGoesOn(next + 1, depth);
      if (
        next === text.length ||
        HOLDS_PROPERTY.test(gap) ||
        (last === end && isEnd && this.isFaultyRecord(text.slice(start, end), gap, traits))
      ) {
        this.searchedTo = last + 1;
        return undefined;
      }
      brackets.push(next);
      if (isEnd) return brackets;
      last = next;
    }
  }

  /** Is all between a text and the next `]` the record going on, with a slip of its own, rather than more text? */
  private isFaultyRecord(value: string, gap: string, traits: number): boolean {
    const [lead, separator, capitals] = LEAD_IN.exec(gap) ?? ['', '', ''];
    const hasStructure = separator.trim() !== '' && openParens(value) <= 0;
    // That `]` is stray, or closes a `[` of its own.
    if (separator === gap) return hasStructure;
    if ((hasStructure || lead === capitals) && lead !== '' && /\[[^[\]]*$/.test(gap)) return true;
    // Or it ends a value that has lost its `[`.
    if (traits & Trait.List && /^\s*[a-z]{2}:/.test(gap)) return true;
    const startsNode = separator.includes(';');
    return [capitals.slice(0, 2), capitals.slice(0, 1)].some((identifier) => {
      const next = this.traitsOf(codeOf(identifier));
      const rest = gap.slice(separator.length + identifier.length);
      if (next & Trait.Short) return SHORT_VALUE.test(rest) && (startsNode || (!(next & Trait.Move) && rest !== ''));
      if (next === 0 || /^[ \t]+$/.test(separator) || /\[[^[\]]*$/.test(value)) return false;
      // One capital is more likely the start of a sentence.
      return startsNode || identifier.length === 2 || (traits !== Trait.Known && !/^[a-z]/.test(rest));
    });
  }

  private recordGoesOn(from: number, depth: number): boolean {
    const { text } = this;
    let open = depth;
    let at = from;
    for (; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char === Char.CloseParen) open--;
      else if (char === Char.OpenParen) open++;
      else if (open <= 0 && (char === Char.LineFeed || char === Char.Return)) break;
      else if (char !== Char.Semicolon && !isSpace(char)) {
        const end = isLetter(char) ? identifierEnd(text, at) : at;
        const next = skipSpace(text, end);
        this.reach = Math.max(this.reach, next);
        if (text.charCodeAt(next) !== Char.OpenBracket) return false;
        return end === at || isUpper(char) || (end === next && /[A-Z]|^[bw]$/.test(text.slice(at, end)));
      }
    }
    this.reach = Math.max(this.reach, at);
    return true;
  }
}

export const takesOneText = (traits: number): boolean => (traits & (Trait.Known | Trait.List)) === Trait.Known;

import { Char, isLetter, isSpace, isUpper, skipSpace } from './characters';
import { codeOf, identifierEnd, Trait, type TraitsOf } from './identifier';
import type { ValueScanner } from './value-scanner';

/** Between two `]`, this is the record going on and not more text. */
const HOLDS_PROPERTY = /;\s*[A-Za-z]+\[|\b[A-Z]{1,2}\[|;[A-Z][a-z]{2}$|\)\s*\(;/;
/** A bracket, an escape, or the start of a node. */
const BRACKET_OR_NODE = /[[\]]|\\[^]|;\s*[A-Za-z]+\[|\(\s*;/g;
const LAST_PROPERTY = /([A-Z]{1,2})\s*\[[^[\]]*$/;
const LONGEST_TAIL = 200;

/** The property that a text seems to end in, as `C[good;W[dp]` does. */
export interface Tail {
  /** Where a lost `]` would belong. */
  cut: number;
  /** The white space and punctuation from there to the identifier. */
  separator: string;
  identifier: string;
  traits: number;
}

export function tailOf(text: string, start: number, end: number, traitsOf: TraitsOf): Tail | undefined {
  const from = Math.max(start, end - LONGEST_TAIL);
  const match = LAST_PROPERTY.exec(text.slice(from, end));
  const identifier = match && [match[1], match[1].slice(1)].find((each) => traitsOf(codeOf(each)));
  if (!identifier) return undefined;
  const at = from + match.index + match[1].length - identifier.length;
  let cut = at;
  while (cut > start && /[\s;()]/.test(text[cut - 1])) cut--;
  // A parenthesis with no node after it is part of the prose.
  if (!text.slice(cut, at).includes(';')) while (/[()]/.test(text.slice(cut, at))) cut++;
  return { cut, separator: text.slice(cut, at), identifier, traits: traitsOf(codeOf(identifier)) };
}

/** Finds the real end of a text that has a `]` with no backslash. It never changes how a legal file is read. */
export class TextEnds {
  reach = 0;
  // Failed searches came this far. Not repeating them keeps parsing linear.
  private matchedTo = 0;
  private searchedTo = 0;

  constructor(
    private readonly text: string,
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
    let open = 1;
    BRACKET_OR_NODE.lastIndex = start;
    for (let match; open > 0;) {
      match = BRACKET_OR_NODE.exec(text);
      const at = match?.index ?? text.length;
      this.reach = Math.max(this.reach, at);
      if (!match || (at > end && match[0].length > 1 && match[0][0] !== '\\')) {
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
    return brackets.length > 1 && this.recordGoesOn(brackets[brackets.length - 1] + 1, depth) ? brackets : undefined;
  }

  /** Where nothing sensible follows `end`: every `]` from there up to one after which the record does go on. */
  following(end: number, depth: number): number[] | undefined {
    const { text } = this;
    if (end < this.searchedTo || this.recordGoesOn(end + 1, depth)) return undefined;
    const brackets = [end];
    for (let last = end; ;) {
      const next = this.values.closingBracket(last + 1);
      if (next === text.length || HOLDS_PROPERTY.test(text.slice(last + 1, next))) {
        this.searchedTo = last + 1;
        return undefined;
      }
      brackets.push(next);
      if (this.recordGoesOn(next + 1, depth)) return brackets;
      last = next;
    }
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

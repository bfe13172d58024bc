import { Char, isLetter, isSpace, isUpper, skipSpace, skipSpaceBack } from './characters';
import { identifierEnd, Trait } from './identifier';

/** What stands between the `[` of a short value and the next `[`, when the `]` between them is lost. */
const RUNS_INTO_NEXT_VALUE = /[A-Z]$|[;(]\s*[A-Za-z]+\s*$|^[A-Za-z:]+\s*$/;
/** Between two `]`, this is the record going on and not more text. */
const HOLDS_PROPERTY = /;\s*[A-Za-z]+\[|\b[A-Z]{1,2}\[|;[A-Z][a-z]{2}$|\)\s*\(;/;

/** Finds where values end, also when a `]` is lost or one in a text is not escaped. */
export class ValueScanner {
  /** The furthest offset looked at. */
  reach = 0;
  /** A failed search for the real end of a text came this far. Not repeating it keeps scanning linear. */
  private searchedTo = 0;

  constructor(private readonly text: string) {}

  /** The offset of the value's `]`, or of the place where a lost one belongs. */
  end(start: number, traits: number): number {
    const text = this.text;
    if (traits & Trait.Short) {
      for (let at = start; at < text.length; at++) {
        const char = text.charCodeAt(at);
        if (char === Char.CloseBracket) return at;
        if (char === Char.Backslash) at++;
        else if (char === Char.OpenBracket) return this.endBeforeNextValue(start, at);
      }
      return this.lostShortEnd(start, text.length);
    }
    return this.textEnd(start);
  }

  /**
   * Where a text seems to end at `end` but nothing sensible follows, finds a later `]` that does end it.
   * Returns every `]` from `end` up to that one, or `undefined` to keep `end`.
   */
  laterEnd(start: number, end: number, traits: number, depth: number): number[] | undefined {
    const { text } = this;
    // One value is due, so in `C[see [1][2]]` the second bracket is more text.
    const singleText = (traits & (Trait.Known | Trait.List)) === Trait.Known;
    const valueMayFollow = !(
      singleText &&
      text.charCodeAt(end + 1) === Char.OpenBracket &&
      text.slice(start, end).includes('[')
    );
    if (end < this.searchedTo || this.recordGoesOn(end + 1, depth, valueMayFollow)) return undefined;
    const brackets = [end];
    for (let last = end; ;) {
      const next = this.closingBracket(last + 1);
      if (next === text.length || HOLDS_PROPERTY.test(text.slice(last + 1, next))) {
        this.searchedTo = last + 1;
        return undefined;
      }
      brackets.push(next);
      if (this.recordGoesOn(next + 1, depth, !singleText)) return brackets;
      last = next;
    }
  }

  private textEnd(start: number): number {
    const { text } = this;
    let end = this.closingBracket(start);
    if (end < text.length) return end;
    // The parentheses that end the file are no part of an unfinished text.
    while (end > start && (text.charCodeAt(end - 1) === Char.CloseParen || isSpace(text.charCodeAt(end - 1)))) end--;
    return end;
  }

  /** The next unescaped `]`, or the end of the text. */
  private closingBracket(start: number): number {
    const { text } = this;
    let at = text.indexOf(']', start);
    while (at !== -1 && isEscaped(text, at, start)) at = text.indexOf(']', at + 1);
    if (at === -1) at = text.length;
    if (at > this.reach) this.reach = at;
    return at;
  }

  private endBeforeNextValue(start: number, bracket: number): number {
    return RUNS_INTO_NEXT_VALUE.test(this.text.slice(start, bracket))
      ? this.lostShortEnd(start, bracket)
      : this.textEnd(start);
  }

  private lostShortEnd(start: number, limit: number): number {
    const { text } = this;
    this.reach = Math.max(this.reach, limit);
    const punctuation = text.slice(start, limit).search(/[;()]/);
    let end = punctuation === -1 ? limit : start + punctuation;
    if (punctuation === -1 && limit < text.length) while (end > start + 1 && isUpper(text.charCodeAt(end - 1))) end--;
    return skipSpaceBack(text, end, start);
  }

  private recordGoesOn(from: number, depth: number, valueMayFollow: boolean): boolean {
    const { text } = this;
    let open = depth;
    let at = from;
    for (; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char === Char.CloseParen) open--;
      else if (char === Char.OpenParen) open++;
      else if (open <= 0 && (char === Char.LineFeed || char === Char.Return)) break;
      else if (char !== Char.Semicolon && !isSpace(char)) {
        if (char === Char.OpenBracket) return valueMayFollow;
        const end = isLetter(char) ? identifierEnd(text, at) : at;
        const next = skipSpace(text, end);
        this.reach = Math.max(this.reach, next);
        return (
          text.charCodeAt(next) === Char.OpenBracket &&
          (isUpper(char) || (end === next && /[A-Z]|^[bw]$/.test(text.slice(at, end))))
        );
      }
    }
    this.reach = Math.max(this.reach, at);
    return true;
  }
}

export function isEscaped(text: string, at: number, floor: number): boolean {
  let run = at;
  while (run > floor && text.charCodeAt(run - 1) === Char.Backslash) run--;
  return (at - run) % 2 === 1;
}

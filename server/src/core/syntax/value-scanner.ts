import { Char, isSpace, isUpper, skipSpaceBack } from './characters';
import { codeAt, Trait, type TraitsOf } from './identifier';

/** What stands between the `[` of a short value and the next `[`, when the `]` between them is lost. */
const RUNS_INTO_NEXT_VALUE = /[A-Z]$|[;(]\s*[A-Za-z]+\s*$|^[A-Za-z:]+\s*$|[\r\n][ \t]*[A-Z][A-Za-z]*$/;
/** Where the record plainly goes on: at punctuation, or at an identifier that starts a line. */
const RECORD_GOES_ON = /[;()]|[\r\n][ \t]*[A-Z][A-Za-z]*$/;

/** Finds where values end, also when a `]` is lost. */
export class ValueScanner {
  /** The furthest offset looked at. */
  reach = 0;

  constructor(
    private readonly text: string,
    private readonly traitsOf: TraitsOf,
  ) {}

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

  /** The next unescaped `]`, or the end of the text. */
  closingBracket(start: number): number {
    const { text } = this;
    let at = text.indexOf(']', start);
    while (at !== -1 && isEscaped(text, at, start)) at = text.indexOf(']', at + 1);
    if (at === -1) at = text.length;
    if (at > this.reach) this.reach = at;
    return at;
  }

  private textEnd(start: number): number {
    const { text } = this;
    let end = this.closingBracket(start);
    if (end < text.length) return end;
    // The parentheses that end the file are no part of an unfinished text.
    while (end > start && (text.charCodeAt(end - 1) === Char.CloseParen || isSpace(text.charCodeAt(end - 1)))) end--;
    return end;
  }

  private endBeforeNextValue(start: number, bracket: number): number {
    return RUNS_INTO_NEXT_VALUE.test(this.text.slice(start, bracket))
      ? this.lostShortEnd(start, bracket)
      : this.textEnd(start);
  }

  private lostShortEnd(start: number, limit: number): number {
    const { text } = this;
    this.reach = Math.max(this.reach, limit);
    const length = text.slice(start, limit).search(RECORD_GOES_ON);
    if (length !== -1) return skipSpaceBack(text, start + length, start);
    let end = limit;
    while (limit < text.length && end > start && isUpper(text.charCodeAt(end - 1))) end--;
    // In `PL[BC[…` the first capital is the value, and in `B[BL[…` it is not.
    if (end === start && end < limit && !this.traitsOf(codeAt(text, start, limit))) end++;
    return skipSpaceBack(text, end, start);
  }
}

export function isEscaped(text: string, at: number, floor: number): boolean {
  let run = at;
  while (run > floor && text.charCodeAt(run - 1) === Char.Backslash) run--;
  return (at - run) % 2 === 1;
}

import { Char, isLetter, isSpace, isUpper, matchesAt, skipSpace } from './characters';
import { codeOf, identifierEnd, Trait, type TraitsOf } from './identifier';
import { openParens } from './tail';
import type { ValueScanner } from './value-scanner';

/** Between two `]`, this is the record going on and not more text. */
const HOLDS_PROPERTY = /;\s*[A-Za-z]+\[|\b[A-Z]{1,2}\[(?![^[\]]*\\\])|\)\s*\(;/;
/** So is `km[6.5` or `,SBKV[50`, if nothing but its like follows. */
const MISTYPED_PROPERTY = /^[^A-Za-z[]*[A-Za-z]\w*\[[^[\]]*$/;
/** A bracket, an escape, or the start of a node. */
const BRACKET_OR_NODE = /[[\]]|\\[^]|;\s*[A-Za-z]+\[|\(\s*;/g;
const QUOTED_MOVE = /\b[A-Z]\[[^[\]]*$/;
/** How far a line of play that a text quotes may run. */
const LONGEST_QUOTE = 200;
/** What the record may have before its next value: closing parentheses, the start of a node, and an identifier. */
const LEAD_IN = /^(([\s)]*)\(?\s*;?\s*)([A-Z]*)/;
const SHORT_VALUE = /^(?:[a-z]{2}\b[a-z,:]*|[-+\d.:]*|[BW])$/;
const OPEN_BRACKET = /\[[^[\]]*$/;
/** `Name [3k]` starts a line of chat. */
const CHAT = /\s*[A-Z]+[a-z]\w* \[/y;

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

  /** Whether no earlier search has a say in how texts from here on are read. */
  isDoneAt(offset: number): boolean {
    return this.matchedTo <= offset && this.searchedTo <= offset;
  }

  /**
   * For a text that has a `[` of its own: every `]` from `end` up to the one that matches the value's `[`.
   * In a legal file none matches, because each later value opens a bracket before it closes one.
   */
  matching(start: number, end: number, depth: number): number[] | undefined {
    const { text } = this;
    if (end < this.matchedTo) return undefined;
    const isQuote = QUOTED_MOVE.test(text.slice(Math.max(start, end - LONGEST_QUOTE), end));
    const brackets: number[] = [];
    let hasNodes = false;
    let open = 1;
    BRACKET_OR_NODE.lastIndex = start;
    for (let match; open > 0;) {
      match = BRACKET_OR_NODE.exec(text);
      const at = match?.index ?? text.length;
      this.reach = Math.max(this.reach, at);
      const isNode = at > end && (text[at] === ';' || text[at] === '(');
      if (!match || (isNode && (!isQuote || text[at] === '(' || at > end + LONGEST_QUOTE))) {
        this.matchedTo = at;
        return undefined;
      }
      hasNodes ||= isNode;
      if (match[0].endsWith('[')) open += match[0] === '\\[' && at > end ? 0 : 1;
      else if (match[0] === '\\]' && at < end && open > 1) open--;
      else if (match[0] === ']') {
        open--;
        brackets.push(at);
      }
    }
    const [before, last] = brackets.slice(-2);
    if (brackets.length < 2 || !this.endsText(last, depth)) return undefined;
    // Only prose can follow quoted nodes.
    return !hasNodes || /^\)?(?:[\s,.][^;]*)?$/.test(text.slice(before + 1, last)) ? brackets : undefined;
  }

  /** Where nothing sensible follows `end`: every `]` from there up to one after which the record does go on. */
  following(start: number, end: number, traits: number, depth: number): number[] | undefined {
    const { text } = this;
    if (end < this.searchedTo || this.recordGoesOn(end + 1, depth)) return undefined;
    const brackets = [end];
    let isAllProperties = true;
    for (let last = end; ;) {
      const next = this.values.closingBracket(last + 1);
      const isEnd = next < text.length && this.endsText(next, depth);
      const gap = text.slice(last + 1, next);
      isAllProperties &&= MISTYPED_PROPERTY.test(gap);
      const isRecord =
        next === text.length ||
        HOLDS_PROPERTY.test(gap) ||
        (isEnd && (isAllProperties || (last === end && this.isFaultyRecord(start, end, next, traits, depth))));
      if (isRecord) {
        this.searchedTo = last + 1;
        return undefined;
      }
      brackets.push(next);
      if (isEnd) return brackets;
      last = next;
    }
  }

  /** Is all from the `]` at `end` to the one at `next` the record going on, with a slip of its own, and not more text? */
  private isFaultyRecord(start: number, end: number, next: number, traits: number, depth: number): boolean {
    const { text } = this;
    const [value, gap] = [text.slice(start, end), text.slice(end + 1, next)];
    const [lead, separator, closers, capitals] = LEAD_IN.exec(gap) ?? ['', '', '', ''];
    const hasStructure = separator.trim() !== '' && openParens(value) <= 0;
    const stillOpen = depth + openParens(closers);
    const after = text.charAt(skipSpace(text, next + 1));
    // That `]` stands after the game, or is stray, or closes a `[` of its own.
    if (stillOpen <= 0 && after === '') return true;
    if (closers === gap) return hasStructure && (after === '(' || (after === ')' && stillOpen > 0));
    if (separator === gap) return hasStructure;
    if (lead !== '' && (hasStructure || lead === capitals) && OPEN_BRACKET.test(gap)) return true;
    // Or it ends a value that has lost its `[`.
    if (traits & Trait.List && /^\s*[a-z]{2}:/.test(gap)) return true;
    const startsNode = separator.includes(';');
    return [capitals.slice(0, 2), capitals.slice(0, 1)].some((identifier) => {
      const found = this.traitsOf(codeOf(identifier));
      const rest = gap.slice(separator.length + identifier.length);
      const isPlain = startsNode || identifier.length === 2;
      if (found & Trait.Short) return isPlain && SHORT_VALUE.test(rest) && (startsNode || rest !== '');
      if (found === 0 || /^[ \t]+$/.test(separator) || OPEN_BRACKET.test(value)) return false;
      // One capital is more likely the start of a sentence.
      return isPlain || (traits !== Trait.Known && !/^[a-z]/.test(rest));
    });
  }

  /** Of a text that is known to be broken, more may be asked than of one that may be legal. */
  private endsText(bracket: number, depth: number): boolean {
    return this.recordGoesOn(bracket + 1, depth) && !matchesAt(CHAT, this.text, bracket + 1);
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

import { isLetter, isSpace, isUpper, matchesAt, skipSpace } from '../characters';
import { insert } from '../edit';
import { codeOf, identifierEnd, Trait } from '../identifier';
import type { Reading } from './reading';
import { openParens, tailOf } from './tail';

/** Between two `]`, these are the record going on and not more text. */
const HOLDS_NODE = /;\s*[A-Za-z]+\[|\)\s*\(;/;
const HOLDS_PROPERTY = /\b[A-Z]{1,2}\[(?![^[\]]*\\\])/;
/** So is `km[6.5` or `,SBKV[50`, if nothing but its like follows. */
const MISTYPED_PROPERTY = /^[^A-Za-z[]*[A-Za-z]\w*\[[^[\]]*$/;
/** `Name [3k]` starts a line of chat, though it looks like a property with an old long name. */
const CHAT = /\s*[A-Z]+[a-z]\w* \[/y;

/** Finds the true end of a text that has lost its `]`, or holds one with no backslash. A legal text stays as it is. */
export class Texts {
  /** The latest search came this far. Not repeating it keeps parsing linear. */
  private searchedTo = 0;

  constructor(private readonly reading: Reading) {}

  /** For a text that holds a `[` or is never closed: the offset of its `]`, or of the place where that belongs. */
  endOf(start: number, traits: number): number {
    const { reading } = this;
    const { text, builder, assumption, traitsOf } = reading;
    const end = reading.closingBracket(start);
    if (end === text.length) return this.endOfUnclosed(start);
    // A short value is prose only in the game-info, as in `TM[3h [each]]`.
    if (traits & Trait.Short && !(traits & Trait.GameInfo)) return end;
    const isAssumedLost = assumption?.cause === 'lost-bracket' && assumption.at === start - 1;
    // `C[text AB[aa][bb]` cannot be one text with two values.
    const hasSecondValue = traits !== 0 && !(traits & Trait.List) && text[skipSpace(text, end + 1)] === '[';
    const tail = isAssumedLost || hasSecondValue ? tailOf(text, start, end, traitsOf) : undefined;
    if (tail && (isAssumedLost || tail.traits & Trait.List)) return tail.cut;
    builder.bracketedTexts.add(builder.valueCount);
    return end;
  }

  /** The parser has stopped at `at`. If that is because the text before it ended too early, reads the rest of it. */
  runOn(at: number): number | undefined {
    const { reading } = this;
    const { text, builder, lastFault } = reading;
    if (builder.valueCount === 0) return undefined;
    const tree = builder.peek();
    const value = tree.valueCount - 1;
    const traits = reading.traitsOf(tree.code(tree.propertyCount - 1));
    const { start, end } = tree.valueSpan(value);
    if ((traits & Trait.Short && !builder.bracketedTexts.has(value)) || text[end] !== ']' || end < this.searchedTo)
      return undefined;
    if (builder.recoveredAt > end || (lastFault && lastFault.end > start)) return undefined;
    const between = text.slice(end + 1, at);
    const depth = builder.depth - openParens(between);
    if (/[^\s;()]/.test(between)) return undefined;
    const raw = tree.raw(value);
    const isBracketed = raw.split('[').length > raw.split(']').length;
    // In `C[(see [1])`, the `)` closes the prose and not the game.
    if (this.recordGoesOn(end + 1, depth + (isBracketed ? Math.max(0, openParens(raw)) : 0))) return undefined;
    const brackets = this.bracketsUntilRecord(end, traits, depth, isBracketed);
    const trueEnd = brackets?.pop();
    if (!brackets || trueEnd === undefined) return undefined;
    builder.rewind(start);
    builder.addValue(start, trueEnd);
    const repair = brackets.map((bracket) => insert(bracket, '\\'));
    reading.report('unescaped-bracket', end, end + 1, repair);
    return trueEnd + 1;
  }

  /** The text takes the rest of the file, but for the `)` that close the game. With too few, the file is cut off. */
  private endOfUnclosed(start: number): number {
    const { text, builder } = this.reading;
    let end = text.length;
    while (end > start && isSpace(text.charCodeAt(end - 1))) end--;
    let [cut, open] = [end, builder.depth];
    while (cut > start && (isSpace(text.charCodeAt(cut - 1)) || (text[cut - 1] === ')' && open-- > 0))) cut--;
    return open > 0 ? end : cut;
  }

  /**
   * Every `]` from `end` up to one after which the record goes on; nothing if the record stands between them. A text
   * that has opened a `[` itself, as in `C[W[dd] or W[ee] wins]`, gets more trust: only a node ends the search.
   */
  private bracketsUntilRecord(end: number, traits: number, depth: number, isBracketed: boolean): number[] | undefined {
    const { text } = this.reading;
    const brackets = [end];
    let isAllProperties = !isBracketed;
    for (let last = end; ;) {
      const next = this.reading.closingBracket(last + 1);
      const gap = text.slice(last + 1, next);
      this.searchedTo = last + 1;
      if (next === text.length || HOLDS_NODE.test(gap) || (!isBracketed && HOLDS_PROPERTY.test(gap))) return undefined;
      isAllProperties &&= MISTYPED_PROPERTY.test(gap);
      brackets.push(next);
      if (this.recordGoesOn(next + 1, depth) && !matchesAt(CHAT, text, next + 1)) {
        const isSlip = isAllProperties || (last === end && !isBracketed && this.isOtherSlip(gap, next, traits, depth));
        return isSlip ? undefined : brackets;
      }
      last = next;
    }
  }

  /** Is the `]` at `next` better explained as stray, or as the end of a value that has lost its `[`? */
  private isOtherSlip(gap: string, next: number, traits: number, depth: number): boolean {
    const { text, traitsOf } = this.reading;
    const [lead, punctuation, capitals] = /^([\s;()]*)([A-Z]{0,2})/.exec(gap) ?? ['', '', ''];
    if (depth + openParens(punctuation) <= 0) return skipSpace(text, next + 1) === text.length;
    if (punctuation === gap || (traits & Trait.List && /^\s*\w\w:/.test(gap))) return true;
    // One capital is more likely the start of a sentence, unless it starts a node.
    if (punctuation.includes(';') && traitsOf(codeOf(capitals.slice(0, 1))) !== 0) return true;
    return capitals.length === 2 && lead !== gap && traitsOf(codeOf(capitals)) !== 0;
  }

  /** Does only punctuation stand between here and the next value, property or end of the game? */
  private recordGoesOn(from: number, depth: number): boolean {
    const { text } = this.reading;
    for (let at = from, open = depth; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (text[at] === ')') open--;
      else if (text[at] === '(') open++;
      else if (open <= 0 && (text[at] === '\n' || text[at] === '\r')) break;
      else if (text[at] !== ';' && !isSpace(char)) {
        const end = isLetter(char) ? identifierEnd(text, at) : at;
        const next = skipSpace(text, end);
        if (text[next] !== '[') return false;
        return end === at || isUpper(char) || (end === next && /[A-Z]|^.$/.test(text.slice(at, end)));
      }
    }
    return true;
  }
}

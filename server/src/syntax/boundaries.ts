import { Char, isLetter, skipSpace, skipSpaceBack } from './characters';
import { remove } from './edit';
import type { Fault } from './fault';
import { codeAt, identifierEnd, Trait, type TraitsOf } from './identifier';
import type { ValueScanner } from './value-scanner';

/** `(;` and then a property or a parenthesis start a game anywhere. The forms after it are also found in prose, so they must start a line. */
const GAME_START = /(\(\s*;[\s;]*(?:[A-Za-z]+\s*\[|[()]))|\(\s*;(?![-_^])|[(;]\s*(?:[A-Z]{1,2}\s*|[A-Z][A-Za-z]*)\[/g;
/** How far to look for the parenthesis that tells a variation from the next game. Only broken files need it. */
const SEARCH_LIMIT = 1 << 20;

/** Where the next game starts, or the end of the text. */
export function findGameStart(text: string, from: number): number {
  GAME_START.lastIndex = from;
  for (let match; (match = GAME_START.exec(text)); GAME_START.lastIndex = match.index + 1) {
    let start = match.index;
    while (start > from && text.charCodeAt(start - 1) === Char.OpenParen) start--;
    let indent = start;
    while (indent > from && ' \t\ufeff'.includes(text[indent - 1])) indent--;
    if (match[1] || indent === from || text[indent - 1] === '\n' || text[indent - 1] === '\r') return start;
  }
  return text.length;
}

const LOST_MOVE = /(?<=[A-Z])\[[a-z]{2}\]|\[[a-z]{2}\]\[/;

/** The fault for text between games, if there is any. */
export function outsideFaults(text: string, from: number, to: number): Fault[] {
  const start = skipSpace(text, from === 0 && text[0] === '\ufeff' ? 1 : from);
  if (start >= to) return [];
  const end = skipSpaceBack(text, to);
  const lostMove = text.slice(start, end).search(LOST_MOVE);
  const span = lostMove === -1 ? { start, end } : { start: start + lostMove, end: start + lostMove + 4 };
  return [
    {
      kind: lostMove === -1 ? 'text-outside-game' : 'value-outside-game',
      ...span,
      repair: [remove({ start, end: to })],
      guess: true,
    },
  ];
}

/** Looks ahead to tell where one game ends and the next begins when the parentheses do not balance. */
export class Boundaries {
  reach = 0;
  /** Whether `isEnclosed` has been asked. */
  searched = false;
  /** Up to here the trees are known to be variations. */
  private enclosedUntil = 0;

  constructor(
    private readonly text: string,
    private readonly traitsOf: TraitsOf,
    private readonly values: ValueScanner,
  ) {}

  /** Does the node at, or just after, this `(` or `;` have a property with one of these traits before any move? */
  nodeHas(start: number, wanted: number): boolean {
    const { text } = this;
    let at = skipSpace(text, text.charCodeAt(start) === Char.OpenParen ? start + 1 : start);
    if (text.charCodeAt(at) === Char.Semicolon) at = skipSpace(text, at + 1);
    while (isLetter(text.charCodeAt(at))) {
      const end = identifierEnd(text, at);
      const traits = this.traitsOf(codeAt(text, at, end));
      at = skipSpace(text, end);
      if (at > this.reach) this.reach = at;
      if (traits & Trait.Move || text.charCodeAt(at) !== Char.OpenBracket) return false;
      if (traits & wanted) return true;
      while (text.charCodeAt(at) === Char.OpenBracket) at = skipSpace(text, this.afterValue(at, traits));
    }
    if (at > this.reach) this.reach = at;
    return false;
  }

  /** Does a `)` follow the run of trees that starts here? The search gives up at a tree deeper than `rootDepth` that looks like a game. */
  isEnclosed(start: number, rootTraits: number, rootDepth: number, mostNodes = Infinity): boolean {
    this.searched = true;
    if (start < this.enclosedUntil) return true;
    const { text } = this;
    const limit = Math.min(text.length, start + SEARCH_LIMIT);
    let depth = 0;
    let traits = 0;
    let at = start;
    while (at < limit && depth >= 0) {
      const char = text.charCodeAt(at);
      if (char === Char.OpenBracket) at = this.afterValue(at, traits);
      else if (isLetter(char)) {
        const end = identifierEnd(text, at);
        traits = this.traitsOf(codeAt(text, at, end));
        at = end;
      } else {
        if (char === Char.OpenParen && ++depth > rootDepth && this.nodeHas(at, rootTraits)) break;
        if (char === Char.Semicolon && --mostNodes < 0) break;
        if (char === Char.CloseParen) depth--;
        at++;
      }
    }
    this.reach = Math.max(this.reach, at);
    if (depth < 0) this.enclosedUntil = at;
    return depth < 0;
  }

  private afterValue(bracket: number, traits: number): number {
    const end = this.values.end(bracket + 1, traits);
    return this.text.charCodeAt(end) === Char.CloseBracket ? end + 1 : end;
  }
}

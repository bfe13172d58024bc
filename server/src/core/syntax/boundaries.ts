import { Char, skipSpace, skipSpaceBack } from './characters';
import { remove } from './edit';
import type { Fault } from './fault';

/** These start a game anywhere: `(;GM[`, `(;)`, `(x;GM[` with a stray character, and `(GM[1];B[` with half of `(;` lost. */
const SURE_START =
  /\(\s*;[\s;]*(?:[A-Za-z]+\s*\[|[()])|\(\s*[^\s\w(;]\s*;\s*[A-Z][A-Za-z]*\[|[(;]\s*[A-Z]{2}\[[^();]*\]\s*;\s*[A-Z]{1,2}\[/;
/** These are also found in prose, so they must start a line. */
const START_OF_LINE = /\(\s*;(?![-_^])|[(;]\s*(?:[A-Z]{1,2}\s*|[A-Z][A-Za-z]*)\[/;
const GAME_START = new RegExp(`(${SURE_START.source})|${START_OF_LINE.source}`, 'g');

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

/** A short value, after an identifier or before another value. */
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
    },
  ];
}

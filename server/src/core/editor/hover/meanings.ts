import { colorName } from '../../games/game-type';
import { gameName } from '../../games/registry';
import { readKataGoComment } from '../../properties/analysis';
import type { Decoded } from '../../properties/decoder';
import { plural } from '../../properties/info/reading';
import { describeDuration } from '../../properties/info/time';

const FIGURE_FLAGS: [number, string][] = [
  [1, 'no coordinates'],
  [2, 'no name'],
  [4, 'no list of hidden moves'],
  [256, 'captured stones stay'],
  [512, 'no star points'],
];

function figureFlags(flags: number): string {
  if (flags & 32768) return "the program's defaults";
  return FIGURE_FLAGS.flatMap(([flag, text]) => (flags & flag ? [text] : [])).join(', ') || 'everything shown';
}

const percent = (chance: number): string => `${Math.round(chance * 100)}%`;

export function describeKataGoComment(comment: string): string | undefined {
  const analysis = readKataGoComment(comment);
  if (!analysis) return undefined;
  const { blackWin, whiteWin, noResult, score, visits } = analysis;
  const chances = `Black wins ${percent(blackWin)}, White ${percent(whiteWin)}${noResult > 0 ? `, no result ${percent(noResult)}` : ''}`;
  const lead =
    score === 0 ? 'the score is even' : `${score > 0 ? 'White' : 'Black'} leads by ${plural(Math.abs(score), 'point')}`;
  return `KataGo: ${chances}; ${lead}${visits === undefined ? '' : `; ${plural(visits, 'visit')}`}.`;
}

const NUMBERS: Readonly<Record<string, ((value: number) => string | undefined) | undefined>> = {
  GM: gameName,
  SZ: (side) => `${side}x${side}`,
  BL: describeDuration,
  WL: describeDuration,
  OB: (moves) => plural(moves, 'move'),
  OW: (moves) => plural(moves, 'move'),
  KI: (halves) => `a komi of ${halves / 2}`,
  V: (value) => (value === 0 ? 'even' : `${value > 0 ? 'Black' : 'White'} is ahead by ${Math.abs(value)}`),
  PM: (mode) => ['no move numbers', 'move numbers as they are', 'move numbers modulo 100'][mode],
  ST: (style) =>
    style >= 0 && style <= 3
      ? `${style & 1 ? 'siblings' : 'children'}, ${style & 2 ? 'not ' : ''}marked on the board`
      : undefined,
};

/** A valid value that is neither a place on the board nor a text, in words. */
export function describeValue(id: string, { type, value }: Decoded): string {
  if (type === 'none') return id === 'DD' ? 'nothing is dimmed' : id === 'VW' ? 'the whole board shows' : 'empty';
  if (type === 'double') return value === 2 ? 'emphasised' : 'normal';
  if (type === 'color') return colorName(value === 'B' ? 'B' : 'W');
  if (typeof value === 'number') return NUMBERS[id]?.(value) ?? String(value);
  if (type !== 'composed') return String(value);
  const [first, second] = (value as Decoded[]).map((half) => half.value);
  if (id === 'SZ') return `${first} columns, ${second} rows`;
  if (id === 'AP') return second === '' ? String(first) : `${first}, version ${second}`;
  return id === 'FG' ? `"${second}", ${figureFlags(Number(first))}` : `${first}, ${second}`;
}

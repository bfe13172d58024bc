import { describeInput, SgfError } from '../error';
import type { Color } from '../games/game-type';
import { colorOfInput } from '../games/input';
import { fileNameOf, type GameRow, winnerOf } from './row';
import { textTest } from './text-match';

/** A game must pass every field that is given. Each given word must start a word of the text, whatever the case or accents. */
export interface GameFilter {
  /** Each may be in a player's name, the event, the game's name or the date; without players, also in the file's name. */
  words?: string;
  /** On either side. Two must have played against each other. */
  player?: string | readonly string[];
  black?: string;
  white?: string;
  event?: string;
  /** The first and last date: `2016`, `2016-03` or `2016-03-09`. A game without a date fails. */
  from?: string;
  to?: string;
  winner?: Color;
  /** `19`, or columns by rows: `9x13`. */
  size?: number | string;
  /** 0 is an even game. */
  handicap?: number;
}

type Test = (row: GameRow) => boolean;

function wordTest(word: string): Test {
  const passes = textTest(word);
  return (row) =>
    passes(row.black) ||
    passes(row.white) ||
    passes(row.event) ||
    passes(row.name) ||
    passes(row.date) ||
    (!row.black && !row.white && passes(fileNameOf(row)));
}

function playerTests(names: readonly string[]): Test[] {
  const players = names.map(textTest);
  const tests = players.map(
    (passes): Test =>
      ({ black, white }) =>
        passes(black) || passes(white),
  );
  const isOneOfThem = (name: string | null): boolean => players.some((passes) => passes(name));
  // One player may answer to both names, as `Cho Chikun` does to `cho` and `cho chikun`.
  if (players.length > 1) tests.push(({ black, white }) => isOneOfThem(black) && isOneOfThem(white));
  return tests;
}

function refuse(expected: string, input: unknown): never {
  throw new SgfError('wrong-value', `Expected ${expected}, found ${describeInput(input)}.`);
}

/** Dates are compared as far as both go, so `2016` is neither before nor after `2016-03`. */
function dateTest(limit: string, passes: (date: string, limit: string) => boolean): Test {
  if (!/^\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?$/.test(limit))
    refuse('a date such as 2016, 2016-03 or 2016-03-09', limit);
  return ({ date }) => date !== null && passes(date.slice(0, limit.length), limit.slice(0, date.length));
}

function sizeTest(size: number | string): Test {
  const [, columns, rows = columns] =
    /^([1-9]\d*)(?:[x:]([1-9]\d*))?$/i.exec(String(size)) ?? refuse('a size such as 19 or 9x13', size);
  const wanted = `${columns}x${rows}`;
  return (row) => row.size === wanted;
}

/** Throws an `SgfError` if a date, a size or a colour has the wrong form. */
export function filterTest(filter: GameFilter): Test {
  const { player = [], from, to, winner, size, handicap } = filter;
  const tests = playerTests([player].flat());
  if (filter.words !== undefined) tests.push(...filter.words.split(/[\s,]+/).map(wordTest));
  for (const field of ['black', 'white', 'event'] as const) {
    const passes = filter[field] === undefined ? undefined : textTest(filter[field]);
    if (passes) tests.push((row) => passes(row[field]));
  }
  if (from !== undefined) tests.push(dateTest(String(from), (date, limit) => date >= limit));
  if (to !== undefined) tests.push(dateTest(String(to), (date, limit) => date <= limit));
  if (winner !== undefined && colorOfInput(winner)) tests.push((row) => winnerOf(row) === winner);
  if (size !== undefined) tests.push(sizeTest(size));
  if (handicap !== undefined) tests.push((row) => row.handicap === handicap);
  return tests.length === 0 ? () => true : (row) => tests.every((test) => test(row));
}

import { PASS } from '../games/game-type';
import { type BoardSize, columnOf, POINT_LIMIT, pointAt, rowOf } from '../games/point';
import type { MainLine } from './main-line';
import type { GameRow } from './row';
import { foldText } from './text-match';

/** Different games often share fewer stones than this, or than a quarter of a small board. */
const OPENING_STONES = 30;

/** A text that is the same for copies of a game, and of which a copy that is cut short has the start. */
interface Keyed {
  row: GameRow;
  key: string;
}

/** The bits of `way` say to flip the columns, to flip the rows, and to transpose after that. The result is never 0. */
function imageOf(stone: number, { columns, rows }: BoardSize, way: number): number {
  if (stone === PASS) return 1;
  const point = Math.abs(stone);
  const column = way & 1 ? columns - 1 - columnOf(point) : columnOf(point);
  const row = way & 2 ? rows - 1 - rowOf(point) : rowOf(point);
  return (way & 4 ? pointAt(row, column) : pointAt(column, row)) + (stone < 0 ? POINT_LIMIT : 0);
}

/** Some programs write handicap stones as setup, and others as moves in any order. */
function withHandicapAsSetup(line: MainLine): MainLine {
  const { row, setup, moves } = line;
  let count = 0;
  while (setup.length + count < row.handicap && moves[count] > 0) count++;
  return count === 0 ? line : { ...line, setup: [...setup, ...moves.slice(0, count)], moves: moves.slice(count) };
}

const utf16 = new TextDecoder('utf-16le');

/** Of the 8 orientations it takes the one that sorts first. A game's start then lies the same way as the whole game. */
function playKey({ size, setup, moves }: MainLine): string {
  const starts = Array.from({ length: 8 }, (_, way) => [
    ...(way & 4 ? [size.rows, size.columns] : [size.columns, size.rows]),
    setup.length,
    ...setup.map((stone) => imageOf(stone, size, way)).sort((a, b) => a - b),
  ]);
  const { length } = starts[0];
  const codeAt = (way: number, at: number): number =>
    at < length ? starts[way][at] : imageOf(moves[at - length], size, way);
  const codes = new Uint16Array(length + moves.length);
  let best = 0;
  for (let way = 1; way < starts.length; way++) {
    let at = 0;
    while (at < codes.length && codeAt(way, at) === codeAt(best, at)) at++;
    if (at < codes.length && codeAt(way, at) < codeAt(best, at)) best = way;
  }
  for (let at = 0; at < codes.length; at++) codes[at] = codeAt(best, at);
  return utf16.decode(codes);
}

/** Pairs each game with the longest of which it is the start. The start of two different games is paired only with its equal. */
function* copiesAmong(games: Keyed[]): Generator<[copy: GameRow, original: GameRow]> {
  games.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
  const startsAt = (index: number, { key }: Keyed): boolean => games.at(index)?.key.startsWith(key) ?? false;
  for (let first = 0, last = 0; first < games.length; first = ++last) {
    while (startsAt(last + 1, games[last])) last++;
    for (let at = first; at < last; at++) {
      if (!startsAt(last + 1, games[at])) yield [games[at].row, games[last].row];
      else if (games[at].key === games[at + 1].key) yield [games[at].row, games[at + 1].row];
    }
  }
}

/** For each game that has a copy, the one game that stands for them all. */
export function findOriginals(lines: Iterable<MainLine>): Map<GameRow, GameRow> {
  const byPlay: Keyed[] = [];
  const byPlayers: Keyed[] = [];
  for (const line of lines) {
    const { row, size, setup, moves } = line;
    const stones = setup.length + moves.length;
    if (stones === 0) continue;
    const key = playKey(withHandicapAsSetup(line));
    if (stones >= Math.min(OPENING_STONES, (size.columns * size.rows) / 4)) byPlay.push({ row, key });
    // Where the play leaves doubt, the players and the date decide. With no players, only the whole play will do.
    const players = foldText(JSON.stringify([row.black, row.white, row.date]));
    byPlayers.push({ row, key: players + key + (row.black && row.white ? '' : '\0') });
  }
  // Each pair leads to a longer or a later game, so following them comes to an end.
  const pairs = new Map([...copiesAmong(byPlayers), ...copiesAmong(byPlay)]);
  const originals = new Map<GameRow, GameRow>();
  for (const copy of pairs.keys()) {
    let original = copy;
    for (let next; (next = pairs.get(original));) original = next;
    originals.set(copy, original).set(original, original);
  }
  return originals;
}

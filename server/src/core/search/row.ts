import type { Color } from '../games/game-type';
import { makeResult } from '../properties/info/result';
import { ID } from '../properties/lookup';
import { simpleTextOf } from '../properties/node-values';
import { shortCopy } from '../properties/text';
import { gameInfoOf } from '../record/game-info';
import type { GameRecord } from '../record/game-record';
import { gameInfoNode, movePropertyOf } from '../record/moves';
import { NONE, ROOT } from '../syntax/tree';

/** A game in a list. A field is null where the record is silent. */
export interface GameRow {
  /** The path, as given or found. */
  readonly file: string;
  /** Which game of its file, from 1. */
  readonly game: number;
  readonly black: string | null;
  readonly white: string | null;
  readonly blackRank: string | null;
  readonly whiteRank: string | null;
  /** The first day: `2016-03-09`, or `2016-03` or `2016` where no more is certain. */
  readonly date: string | null;
  readonly event: string | null;
  /** In the standard form, such as `W+R`, if it has a reading. Otherwise as written. */
  readonly result: string | null;
  readonly komi: number | null;
  readonly handicap: number;
  /** Columns by rows, such as `19x19`. */
  readonly size: string | null;
  /** In the main line, passes included. */
  readonly moves: number;
  /** GN. */
  readonly name: string | null;
  /** The line of the file on which its root starts, from 1. */
  readonly line: number;
}

const LONGEST_TEXT = 200;
const field = (text: string | undefined): string | null =>
  text && text.length > LONGEST_TEXT ? shortCopy(text, LONGEST_TEXT) : text || null;

export function rowOfRecord(record: GameRecord, file: string, game: number, line: number): GameRow {
  const { tree, boardSize } = record;
  const { black, white, dates, event, result, komi, handicap, name } = gameInfoOf(record);
  let moves = 0;
  for (let node = tree.lineEnd(ROOT); node >= ROOT; node--) if (movePropertyOf(tree, node) !== NONE) moves++;
  return {
    file,
    game,
    black: field(black.name),
    white: field(white.name),
    blackRank: field(black.rank?.text),
    whiteRank: field(white.rank?.text),
    date: dates[0] ?? null,
    event: field(event),
    result: field(result ? makeResult(result) : simpleTextOf(tree, gameInfoNode(record, ROOT), ID.RE)),
    komi: komi ?? null,
    handicap,
    size: typeof boardSize === 'string' ? null : `${boardSize.columns}x${boardSize.rows}`,
    moves,
    name: field(name),
    line,
  };
}

export const fileNameOf = ({ file }: GameRow): string =>
  file.slice(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);

export const winnerOf = ({ result }: GameRow): Color | undefined =>
  result?.startsWith('B+') ? 'B' : result?.startsWith('W+') ? 'W' : undefined;

import { SgfError } from '../error';
import type { Color } from '../games/game-type';
import { goType } from '../games/go/type';
import { type PointInput, pointOfInput } from '../games/input';
import { columnOf, cornersOf, MAX_SIDE, rowOf } from '../games/point';
import type { Position } from '../record/position';

/** A rectangle of a Go board to search for. Plain data. */
export interface Pattern {
  /** From the top. `X` is black, `O` white, `.` empty and `?` anything. */
  rows: string[];
  /** The sides that lie on the board's edge. The others must not. */
  edges: { left: boolean; top: boolean; right: boolean; bottom: boolean };
  /** Where the pattern looks the same with the colours swapped, continuations are given for this colour. */
  toPlay?: Color;
}

export function refusePattern(message: string): never {
  throw new SgfError('wrong-pattern', message);
}

export function checkPattern({ rows }: Pattern): void {
  const width = rows[0]?.length ?? 0;
  if (width === 0) refusePattern('The pattern has no points. Draw it in rows such as ". X O ?".');
  if (Math.max(width, rows.length) > MAX_SIDE) refusePattern(`A pattern has at most ${MAX_SIDE} lines a side.`);
  if (rows.some((row) => row.length !== width || /[^XO.?]/.test(row)))
    refusePattern('A pattern has rows of one length, made of X, O, . and ?.');
}

/** The rectangle between two corners of a Go position, or without them the whole board. */
export function patternOf(
  { rows, toPlay }: Pick<Position, 'rows' | 'toPlay'>,
  corners?: readonly [PointInput, PointInput],
): Pattern {
  const [width, height] = [rows[0].length, rows.length];
  const go = goType({ columns: width, rows: height });
  const [from, to] = corners ?? ['aa', { column: width, row: height }];
  const [first, last] = cornersOf(pointOfInput(go, from), pointOfInput(go, to));
  const [left, top, right, bottom] = [columnOf(first), rowOf(first), columnOf(last) + 1, rowOf(last) + 1];
  return {
    rows: rows.slice(top, bottom).map((row) => row.slice(left, right)),
    edges: { left: left === 0, top: top === 0, right: right === width, bottom: bottom === height },
    toPlay,
  };
}

import { type BoardSize, type Point, POINT_LIMIT, pointAt, STRIDE } from '../games/point';
import type { Orientation } from './orientations';

/** What a pattern asks of a point. */
export const enum Want {
  Anything,
  Empty,
  Black,
  White,
}

/** An oriented pattern at one place on a board. */
export interface Placement {
  orientation: Orientation;
  /** Its top left point. */
  corner: Point;
  /** A `Want` for each point of the board, at the index `point - corner + POINT_LIMIT`. */
  wants: Uint8Array;
  /** The stones that it needs, at `stoneIndex(…) - firstStone`. */
  stones: Int32Array;
  firstStone: number;
}

/** Numbers the stones that a board can hold, from 0 and with no gaps. */
export const stoneIndex = ({ columns }: BoardSize, column: number, row: number, white: number): number =>
  (row * columns + column) * 2 + white;

/** Where a pattern of this length can start along one side of the board. */
function offsets(length: number, side: number, atStart: boolean, atEnd: boolean): number[] {
  const last = side - length;
  return Array.from({ length: Math.max(last + 1, 0) }, (_, offset) => offset).filter(
    (offset) => (offset === 0) === atStart && (offset === last) === atEnd,
  );
}

export function placementsOf(orientation: Orientation, size: BoardSize): Placement[] {
  const { rows, edges } = orientation;
  const lefts = offsets(rows[0].length, size.columns, edges.left, edges.right);
  const tops = offsets(rows.length, size.rows, edges.top, edges.bottom);
  if (lefts.length === 0 || tops.length === 0) return [];
  const wants = new Uint8Array(2 * POINT_LIMIT);
  const needed: number[] = [];
  rows.forEach((symbols, row) => {
    for (let column = 0; column < symbols.length; column++) {
      const want: Want = '?.XO'.indexOf(symbols[column]);
      wants[POINT_LIMIT + row * STRIDE + column] = want;
      if (want >= Want.Black) needed.push(stoneIndex(size, column, row, want - Want.Black));
    }
  });
  const stones = Int32Array.from(needed);
  return tops.flatMap((top) =>
    lefts.map((left) => ({
      orientation,
      corner: pointAt(left, top),
      wants,
      stones,
      firstStone: stoneIndex(size, left, top, 0),
    })),
  );
}

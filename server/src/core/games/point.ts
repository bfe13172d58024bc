import { SgfError } from '../error';

/** A board point as one integer. Rows have a fixed stride, with room for a border, so no board size is needed. */
export type Point = number;
export const STRIDE = 64;
export const MAX_SIDE = 52;
export const POINT_LIMIT = STRIDE * (MAX_SIDE + 2);

export interface BoardSize {
  columns: number;
  rows: number;
}

/** Columns count from the left and rows from the top, both from 0. */
export const pointAt = (column: number, row: number): Point => (row + 1) * STRIDE + column + 1;
export const columnOf = (point: Point): number => (point & (STRIDE - 1)) - 1;
export const rowOf = (point: Point): number => (point >> 6) - 1;

/** The top-left and bottom-right corners of the rectangle that has these two as opposite corners. */
export function cornersOf(a: Point, b: Point): [Point, Point] {
  return [
    pointAt(Math.min(columnOf(a), columnOf(b)), Math.min(rowOf(a), rowOf(b))),
    pointAt(Math.max(columnOf(a), columnOf(b)), Math.max(rowOf(a), rowOf(b))),
  ];
}

/** The points of the rectangle that has these two as opposite corners, row by row. */
export function pointsBetween(a: Point, b: Point): Point[] {
  const [first, last] = cornersOf(a, b);
  const width = columnOf(last) - columnOf(first);
  const points: Point[] = [];
  for (let left = first; left <= last; left += STRIDE) {
    for (let point = left; point <= left + width; point++) points.push(point);
  }
  return points;
}

/** Row by row. */
export const allPoints = ({ columns, rows }: BoardSize): Point[] =>
  pointsBetween(pointAt(0, 0), pointAt(columns - 1, rows - 1));

/** Throws, with a message for the user, unless SGF can record Go on a board of this size. */
export function checkGoSize({ columns, rows }: BoardSize): void {
  if (![columns, rows].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE))
    throw new SgfError('wrong-value', `A Go board has 1 to ${MAX_SIDE} lines a side.`);
}

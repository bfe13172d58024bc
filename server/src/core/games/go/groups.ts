import type { Board } from '../game-type';
import { type BoardSize, columnOf, type Point, rowOf } from '../point';
import { DIRECTIONS } from './grid';

export const neighboursOf = (center: Point, { columns, rows }: BoardSize): Point[] =>
  DIRECTIONS.map((step) => center + step).filter(
    (next) => columnOf(next) >= 0 && columnOf(next) < columns && rowOf(next) >= 0 && rowOf(next) < rows,
  );

/** The group of the stone on this point. */
export function groupAt(board: Board, size: BoardSize, start: Point): { stones: Set<Point>; liberties: Set<Point> } {
  const stones = new Set([start]);
  const liberties = new Set<Point>();
  for (const stone of stones) {
    for (const next of neighboursOf(stone, size)) {
      if (board.pieceAt(next) === board.pieceAt(start)) stones.add(next);
      else if (board.pieceAt(next) === '.') liberties.add(next);
    }
  }
  return { stones, liberties };
}

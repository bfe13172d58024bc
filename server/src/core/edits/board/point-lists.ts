import type { Game } from '../../games/game';
import { columnOf, type Point, pointAt, rowOf } from '../../games/point';
import { pointsOfValue } from '../../properties/points';
import type { Tree, ValueId } from '../../syntax/tree';

/** What is left of a rectangle without one of its points: the rows above, the two parts of its row, the rows below. */
function rectanglesAround(game: Game, first: Point, last: Point, hole: Point): string[] {
  const [left, top, right, bottom] = [columnOf(first), rowOf(first), columnOf(last), rowOf(last)];
  const [column, row] = [columnOf(hole), rowOf(hole)];
  return [
    [left, top, right, row - 1],
    [left, row, column - 1, row],
    [column + 1, row, right, row],
    [left, row + 1, right, bottom],
  ]
    .filter(([x1, y1, x2, y2]) => x1 <= x2 && y1 <= y2)
    .map(([x1, y1, x2, y2]) => [...new Set([pointAt(x1, y1), pointAt(x2, y2)])])
    .map((corners) => corners.map((corner) => game.makePoint(corner)).join(':'));
}

/** The raw values for all of this value's points but one; `undefined` if it does not hold that point. */
export function withoutPoint(game: Game, tree: Tree, value: ValueId, point: Point): string[] | undefined {
  const points = pointsOfValue(game, tree, value);
  if (!points.includes(point)) return undefined;
  if (tree.raw(value).includes(':')) return rectanglesAround(game, points[0], points[points.length - 1], point);
  return points.filter((each) => each !== point).map((each) => game.makePoint(each));
}

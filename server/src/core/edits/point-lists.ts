import type { GameType } from '../games/game-type';
import { MAX_SIDE, type Point, pointsBetween, STRIDE } from '../games/point';
import { ID, isPointList } from '../properties/lookup';
import { pointsOfValue } from '../properties/points';
import type { GameRecord } from '../record/game-record';
import { makeProperty } from '../record/property-edits';
import { type Edit, replace } from '../syntax/edit';
import type { PropertyId, Tree, ValueId } from '../syntax/tree';

/** The points of each value, or nothing unless the property is a plain set of points that can all be read. */
function readList(record: GameRecord, gameType: GameType, property: PropertyId): Point[][] | undefined {
  const { tree } = record;
  const code = tree.code(property);
  const definition = record.definitions[code];
  const ids = tree.valueIds(property);
  // In L the order of the points decides their letters, and before FF[4] the two points of VW are corners.
  const isSet = code !== ID.L && (code !== ID.VW || record.format === 4);
  if (!definition || !isPointList(definition) || !isSet || ids.length > MAX_SIDE ** 2) return undefined;
  const values = ids.map((value) => pointsOfValue(gameType, tree, value));
  return values.every((points) => points.length > 0) ? values : undefined;
}

function pointsIn(values: Point[][]): Set<Point> {
  const points = new Set<Point>();
  for (const value of values) for (const point of value) points.add(point);
  return points;
}

/** The raw values for a set of points. Each rectangle grows from its top-left point, first across and then down. */
export function makeRectangles(gameType: GameType, points: Iterable<Point>): string[] {
  const left = new Set(points);
  const raws: string[] = [];
  for (const first of [...left].sort((a, b) => a - b)) {
    if (!left.has(first)) continue;
    let last = first;
    while (left.has(last + 1)) last++;
    const width = last - first;
    while (pointsBetween(last + STRIDE - width, last + STRIDE).every((point) => left.has(point))) last += STRIDE;
    for (const point of pointsBetween(first, last)) left.delete(point);
    raws.push(gameType.makePoint(first) + (first === last ? '' : `:${gameType.makePoint(last)}`));
  }
  return raws;
}

/** The raw values for all of this value's points but one; `undefined` if it does not hold that point. */
export function withoutPoint(gameType: GameType, tree: Tree, value: ValueId, point: Point): string[] | undefined {
  const points = pointsOfValue(gameType, tree, value);
  if (!points.includes(point)) return undefined;
  const rest = points.filter((each) => each !== point);
  return tree.raw(value).includes(':') ? makeRectangles(gameType, rest) : rest.map((each) => gameType.makePoint(each));
}

function replaceValues({ tree }: GameRecord, property: PropertyId, raws: string[]): Edit[] {
  const { start } = tree.bracketSpan(tree.firstValue(property));
  return [replace({ start, end: tree.propertyEnd(property) }, makeProperty('', raws))];
}

/** No edits unless the list gets shorter. A game that declares an older FF cannot have rectangles. */
export function compressList(record: GameRecord, gameType: GameType, property: PropertyId): Edit[] {
  const values = readList(record, gameType, property);
  if (!values || record.usableFormat < 4) return [];
  const raws = makeRectangles(gameType, pointsIn(values));
  return raws.length < values.length ? replaceValues(record, property, raws) : [];
}

/** No edits unless the list has a rectangle. */
export function expandList(record: GameRecord, gameType: GameType, property: PropertyId): Edit[] {
  const values = readList(record, gameType, property);
  if (!values?.some((points) => points.length > 1)) return [];
  return replaceValues(
    record,
    property,
    [...pointsIn(values)].map((point) => gameType.makePoint(point)),
  );
}

import type { GameType } from '../games/game-type';
import { columnOf, cornersOf, type Point, pointsBetween, rowOf } from '../games/point';
import type { Span } from '../syntax/edit';
import type { PropertyId, ValueId } from '../syntax/tree';
import type { Header } from './header';
import { moveOfValue, readPoint, readPoints } from './points';
import { type Definition, PRIVATE_PROPERTIES } from './table';
import { splitComposed } from './text';

/** A piece of a value that names a point, or the rectangle from `first` to `last`. */
export interface Mention extends Span {
  first: Point;
  last: Point;
}

const mention = (start: number, end: number, point: Point): Mention[] =>
  point < 0 ? [] : [{ start, end, first: point, last: point }];

export const covers = ({ first, last }: Mention, point: Point): boolean =>
  rowOf(point) >= rowOf(first) &&
  rowOf(point) <= rowOf(last) &&
  columnOf(point) >= columnOf(first) &&
  columnOf(point) <= columnOf(last);

function inPointList(gameType: GameType, raw: string, start: number): Mention[] {
  const end = start + raw.length;
  const point = gameType.readPiece?.(raw)?.point ?? readPoint(gameType, raw);
  if (point >= 0) return mention(start, end, point);
  const corners = splitComposed(raw)?.map((corner) => readPoint(gameType, corner));
  if (corners) {
    const [first, last] = cornersOf(corners[0], corners[1]);
    return Math.min(...corners) < 0 ? [] : [{ start, end, first, last }];
  }
  const parts = readPoints(gameType, raw).length === 0 ? [] : [...raw.matchAll(/[^\s,]+/g)];
  return parts.flatMap(({ 0: part, index }) =>
    mention(start + index, start + index + part.length, readPoint(gameType, part)),
  );
}

function typeOf({ tree, definitions }: Header, property: PropertyId): Definition['type'] | undefined {
  return (definitions[tree.code(property)] ?? PRIVATE_PROPERTIES.get(tree.identifier(property)))?.type;
}

/** The points that a value names, with where it names them. Those with no reading are left out. */
export function mentionsOf(header: Header, gameType: GameType, property: PropertyId, value: ValueId): Mention[] {
  const { tree } = header;
  const type = typeOf(header, property);
  const { start, end } = tree.valueSpan(value);
  if (type === 'move') {
    const move = moveOfValue(gameType, tree, value);
    const target = move < 0 ? undefined : gameType.targetOf(move);
    if (target === undefined) return [];
    const origin = gameType.originOf?.(move);
    if (origin === undefined) return mention(start, end, target);
    const middle = start + gameType.makePoint(origin).length;
    return [...mention(start, middle, origin), ...mention(middle, end, target)];
  }
  if (type === 'point' || type === 'stone') return inPointList(gameType, tree.raw(value), start);
  if (typeof type !== 'object' || type[0] !== 'point') return [];
  const halves = splitComposed(tree.raw(value)) ?? [tree.raw(value), ''];
  const colon = start + halves[0].length;
  const from = mention(start, colon, readPoint(gameType, halves[0]));
  return type[1] === 'point' ? [...from, ...mention(colon + 1, end, readPoint(gameType, halves[1]))] : from;
}

/** Every point that a value names, with rectangles filled in. */
export const pointsMentioned = (header: Header, gameType: GameType, property: PropertyId, value: ValueId): Point[] =>
  mentionsOf(header, gameType, property, value).flatMap(({ first, last }) => pointsBetween(first, last));

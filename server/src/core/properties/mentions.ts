import type { Game } from '../games/game';
import { columnOf, cornersOf, type Point, pointsBetween, rowOf } from '../games/point';
import type { Span } from '../syntax/edit';
import type { PropertyId, ValueId } from '../syntax/tree';
import type { Kifu } from './kifu';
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

function inPointList(game: Game, raw: string, start: number): Mention[] {
  const end = start + raw.length;
  const point = game.readPiece?.(raw)?.point ?? readPoint(game, raw);
  if (point >= 0) return mention(start, end, point);
  const corners = splitComposed(raw)?.map((corner) => readPoint(game, corner));
  if (corners) {
    const [first, last] = cornersOf(corners[0], corners[1]);
    return Math.min(...corners) < 0 ? [] : [{ start, end, first, last }];
  }
  const parts = readPoints(game, raw).length === 0 ? [] : [...raw.matchAll(/[^\s,]+/g)];
  return parts.flatMap(({ 0: part, index }) =>
    mention(start + index, start + index + part.length, readPoint(game, part)),
  );
}

function typeOf({ tree, definitions }: Kifu, property: PropertyId): Definition['type'] | undefined {
  return (definitions[tree.code(property)] ?? PRIVATE_PROPERTIES.get(tree.identifier(property)))?.type;
}

/** The points that a value names, with where it names them. Those with no reading are left out. */
export function mentionsOf(kifu: Kifu, game: Game, property: PropertyId, value: ValueId): Mention[] {
  const { tree } = kifu;
  const type = typeOf(kifu, property);
  const { start, end } = tree.valueSpan(value);
  if (type === 'move') {
    const move = moveOfValue(game, tree, value);
    const target = move < 0 ? undefined : game.targetOf(move);
    if (target === undefined) return [];
    const origin = game.originOf?.(move);
    if (origin === undefined) return mention(start, end, target);
    const middle = start + game.makePoint(origin).length;
    return [...mention(start, middle, origin), ...mention(middle, end, target)];
  }
  if (type === 'point' || type === 'stone') return inPointList(game, tree.raw(value), start);
  if (typeof type !== 'object' || type[0] !== 'point') return [];
  const halves = splitComposed(tree.raw(value)) ?? [tree.raw(value), ''];
  const colon = start + halves[0].length;
  const from = mention(start, colon, readPoint(game, halves[0]));
  return type[1] === 'point' ? [...from, ...mention(colon + 1, end, readPoint(game, halves[1]))] : from;
}

/** Every point that a value names, with rectangles filled in. */
export const pointsMentioned = (kifu: Kifu, game: Game, property: PropertyId, value: ValueId): Point[] =>
  mentionsOf(kifu, game, property, value).flatMap(({ first, last }) => pointsBetween(first, last));

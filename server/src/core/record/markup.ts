import type { GameType } from '../games/game-type';
import type { Label, Line, Mark, Marks } from '../games/marks';
import { type Point, pointsBetween } from '../games/point';
import { ID } from '../properties/lookup';
import { pointsOfValue, readPoint } from '../properties/points';
import { readText, splitComposed } from '../properties/text';
import type { Code } from '../syntax/identifier';
import { type NodeId, NONE, type Tree } from '../syntax/tree';
import type { GameRecord } from './game-record';

export interface Markup {
  marks: Marks;
  labels: Label[];
  lines: Line[];
  /** From VW; absent when the whole board shows. */
  visible?: Point[];
}

/** The mark that each point-list property draws. */
export const MARK_OF_PROPERTY = {
  TR: 'triangle',
  SQ: 'square',
  CR: 'circle',
  MA: 'cross',
  SL: 'selected',
  TB: 'smallBlack',
  TW: 'smallWhite',
} as const satisfies Record<string, Mark>;

/** The nearest node at or above this one that has the property, or `NONE`. */
export function inheritedFrom(tree: Tree, node: NodeId, code: Code): NodeId {
  while (node !== NONE && tree.find(node, code) === NONE) node = tree.parent(node);
  return node;
}

/** Each point once. */
export function pointsOf(tree: Tree, gameType: GameType, node: NodeId, code: Code): Point[] {
  const points = new Set<Point>();
  for (const value of node === NONE ? [] : tree.valuesOf(node, code)) {
    for (const point of pointsOfValue(gameType, tree, value)) points.add(point);
  }
  return [...points];
}

/** Before FF[4], VW is two corners rather than a list. */
export function isOldView(record: GameRecord, node: NodeId): boolean {
  const { tree, format } = record;
  const values = tree.valuesOf(node, ID.VW);
  return format < 4 && values.length === 2 && values.every((value) => tree.raw(value).length === 2);
}

/** The label of the obsolete L at this place in its list: A to Z, then AA. */
export const letterLabel = (index: number): string =>
  (index < 26 ? '' : letterLabel(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

function visibleAt(record: GameRecord, gameType: GameType, node: NodeId): Point[] | undefined {
  const source = inheritedFrom(record.tree, node, ID.VW);
  const points = pointsOf(record.tree, gameType, source, ID.VW);
  if (points.length === 0) return undefined;
  return points.length === 2 && isOldView(record, source) ? pointsBetween(points[0], points[1]) : points;
}

/** `isEmpty` decides how the obsolete M shows: a triangle on a stone, a cross on an empty point. */
export function markupAt(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  isEmpty: (point: Point) => boolean,
): Markup {
  const { tree } = record;
  const marks: Marks = { greyed: pointsOf(tree, gameType, inheritedFrom(tree, node, ID.DD), ID.DD) };
  for (const [id, mark] of Object.entries(MARK_OF_PROPERTY)) marks[mark] = pointsOf(tree, gameType, node, ID[id]);
  for (const point of pointsOf(tree, gameType, node, ID.M)) marks[isEmpty(point) ? 'cross' : 'triangle']?.push(point);

  const pairsOf = (code: Code): [Point, string][] =>
    tree.valuesOf(node, code).flatMap((value) => {
      const halves = splitComposed(tree.raw(value));
      const point = halves ? readPoint(gameType, halves[0]) : NONE;
      return halves && point >= 0 ? [[point, halves[1]]] : [];
    });
  const labels = new Map<Point, string>();
  for (const [point, raw] of pairsOf(ID.LB)) if (!labels.has(point)) labels.set(point, readText(raw, 'simpletext'));
  for (const [index, point] of pointsOf(tree, gameType, node, ID.L).entries())
    if (!labels.has(point)) labels.set(point, letterLabel(index));
  const lines = new Map<string, Line>();
  for (const arrow of [true, false]) {
    for (const [from, raw] of pairsOf(arrow ? ID.AR : ID.LN)) {
      const to = readPoint(gameType, raw);
      if (to >= 0 && to !== from) lines.set(`${from} ${to} ${arrow}`, { from, to, arrow });
    }
  }
  return {
    marks,
    labels: [...labels].flatMap(([point, text]) => (text.trim() === '' ? [] : [{ point, text }])),
    lines: [...lines.values()],
    visible: visibleAt(record, gameType, node),
  };
}

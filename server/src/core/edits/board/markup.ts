import type { GameType } from '../../games/game-type';
import type { Point } from '../../games/point';
import { ID } from '../../properties/lookup';
import { pointsOfValue, readPoint } from '../../properties/points';
import { makeText, splitComposed } from '../../properties/text';
import type { GameRecord } from '../../record/game-record';
import { inheritedFrom, letterLabel, MARK_OF_PROPERTY, markupAt, pointsOf } from '../../record/markup';
import { boardAt } from '../../record/replay';
import type { Edit } from '../../syntax/edit';
import { type NodeId, NONE, type Tree, type ValueId } from '../../syntax/tree';
import { withoutPoint } from '../point-lists';
import { changeValues } from './values';

/** A point takes one mark of each group. */
const SHAPES = ['TR', 'SQ', 'CR', 'MA', 'SL'] as const;
const TERRITORIES = ['TB', 'TW'] as const;
export type MarkId = (typeof SHAPES)[number] | (typeof TERRITORIES)[number] | 'DD';

/** A text, or the first letter or number that the node does not use yet. */
export type LabelText = { text: string } | { next: 'letter' | 'number' };

/** DD holds until it is set again, so a node that changes it must repeat the rest. */
function toggleDimmed(tree: Tree, gameType: GameType, node: NodeId, point: Point): Edit[] {
  const dimmedAt = (from: NodeId): Point[] => pointsOf(tree, gameType, inheritedFrom(tree, from, ID.DD), ID.DD);
  const dimmed = dimmedAt(node);
  const wasDimmed = dimmed.includes(point);
  const wanted = wasDimmed ? dimmed.filter((each) => each !== point) : [...dimmed, point];
  const inherited = new Set(dimmedAt(tree.parent(node)));
  if (wanted.length === inherited.size && wanted.every((each) => inherited.has(each)))
    return changeValues(tree, node, { among: ['DD'], replace: () => [] });
  const repeated = tree.find(node, ID.DD) === NONE ? dimmed.filter((each) => each !== point) : [];
  const raws = [...repeated, ...(wasDimmed ? [] : [point])].map((each) => gameType.makePoint(each));
  if (wanted.length === 0) raws.push('');
  return changeValues(tree, node, {
    among: ['DD'],
    replace: (value) => (tree.raw(value) === '' ? [] : withoutPoint(gameType, tree, value, point)),
    add: { id: 'DD', raws },
  });
}

export function toggleMark(record: GameRecord, gameType: GameType, node: NodeId, point: Point, id: MarkId): Edit[] {
  const { tree } = record;
  if (id === 'DD') return toggleDimmed(tree, gameType, node, point);
  // The obsolete M counts as the mark that it shows.
  const board = boardAt(record, gameType, node);
  const { marks } = markupAt(record, gameType, node, (each) => board.pieceAt(each) === '.');
  const isThere = marks[MARK_OF_PROPERTY[id]]?.includes(point);
  const own = new Set(tree.valuesOf(node, ID[id]));
  return changeValues(tree, node, {
    among: id === 'TB' || id === 'TW' ? TERRITORIES : [...SHAPES, 'M'],
    replace: (value) => (own.has(value) && tree.raw(value) === '' ? [] : withoutPoint(gameType, tree, value, point)),
    add: isThere ? undefined : { id, raws: [gameType.makePoint(point)] },
  });
}

const halvesOf = (tree: Tree, value: ValueId): string[] => splitComposed(tree.raw(value)) ?? ['', ''];

/** The obsolete L letters its points in order. Taking one out would reletter the rest, so they move to LB. */
function cutLetterList(
  tree: Tree,
  gameType: GameType,
  node: NodeId,
  point: Point,
): { cut: ValueId[]; unlettered: Point[] } {
  const values = tree.valuesOf(node, ID.L);
  const pointsIn = (some: ValueId[]): Point[] => some.flatMap((value) => pointsOfValue(gameType, tree, value));
  const first = values.findIndex((value) => pointsIn([value]).includes(point));
  if (first === -1) return { cut: [], unlettered: [] };
  const labelled = tree.valuesOf(node, ID.LB).map((value) => readPoint(gameType, halvesOf(tree, value)[0]));
  const settled = new Set([point, ...pointsIn(values.slice(0, first)), ...labelled]);
  const cut = values.slice(first).filter((value) => pointsIn([value]).length > 0);
  return { cut, unlettered: pointsIn(cut).filter((each) => !settled.has(each)) };
}

/** A label on the point goes, unless another text is given for it. */
export function toggleLabel(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  point: Point,
  label: LabelText,
): Edit[] {
  const { tree } = record;
  const { labels } = markupAt(record, gameType, node, () => true);
  const present = labels.find((each) => each.point === point)?.text;
  let text = 'text' in label ? label.text.replace(/\s+/g, ' ').trim() : '';
  if ('next' in label && present === undefined) {
    const used = new Set(labels.map((each) => each.text.toUpperCase()));
    const nth = label.next === 'letter' ? letterLabel : (index: number) => String(index + 1);
    let index = 0;
    while (used.has(nth(index))) index++;
    text = nth(index);
  }
  const { cut, unlettered } = cutLetterList(tree, gameType, node, point);
  const added = labels.filter((each) => unlettered.includes(each.point));
  if (text && text !== present) added.push({ point, text });
  const isReplaced = (value: ValueId): boolean =>
    cut.includes(value) || readPoint(gameType, halvesOf(tree, value)[0]) === point;
  return changeValues(tree, node, {
    among: ['LB', 'L'],
    replace: (value) => (isReplaced(value) ? [] : undefined),
    add: { id: 'LB', raws: added.map((each) => `${gameType.makePoint(each.point)}:${makeText(each.text, true)}`) },
  });
}

/** Drawing an arrow or a line again removes it. A line has no direction. */
export function toggleLine(
  { tree }: GameRecord,
  gameType: GameType,
  node: NodeId,
  from: Point,
  to: Point,
  id: 'AR' | 'LN',
): Edit[] {
  if (from === to) return [];
  const isSame = (value: ValueId): boolean => {
    const [a, b] = halvesOf(tree, value).map((half) => readPoint(gameType, half));
    return (a === from && b === to) || (id === 'LN' && a === to && b === from);
  };
  const isThere = tree.valuesOf(node, ID[id]).some(isSame);
  return changeValues(tree, node, {
    among: [id],
    replace: (value) => (isSame(value) ? [] : undefined),
    add: isThere ? undefined : { id, raws: [`${gameType.makePoint(from)}:${gameType.makePoint(to)}`] },
  });
}

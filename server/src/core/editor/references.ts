import type { GameType } from '../games/game-type';
import type { Point } from '../games/point';
import { covers, mentionsOf } from '../properties/mentions';
import { lineThrough } from '../record/branches';
import type { GameRecord } from '../record/game-record';
import { originOfStone } from '../record/moves';
import { boardAt } from '../record/replay';
import type { Span } from '../syntax/edit';
import { type NodeId, NONE, type PropertyId } from '../syntax/tree';

const MOST_REFERENCES = 1000;

export interface Reference extends Span {
  /** A move or setup, rather than markup. */
  changesBoard: boolean;
}

function changesBoard({ tree, definitions }: GameRecord, property: PropertyId): boolean {
  const kind = definitions[tree.code(property)]?.kind;
  return kind === 'move' || kind === 'setup';
}

/** The point that the text at the offset names; of a rectangle, the nearer corner. */
function pointUnder(
  record: GameRecord,
  gameType: GameType,
  offset: number,
): { point: Point; property: PropertyId } | undefined {
  const { tree } = record;
  const value = tree.valueAt(offset);
  if (value === NONE) return undefined;
  const property = tree.propertyAt(tree.valueStart(value) - 1);
  const mentions = mentionsOf(record, gameType, property, value);
  const under = mentions.findLast(({ start }) => start <= offset) ?? mentions.at(0);
  return under && { property, point: offset - under.start <= under.end - offset ? under.first : under.last };
}

/** Wherever the line through the node names the point that stands at the offset. */
export function referencesAt(record: GameRecord, gameType: GameType, node: NodeId, offset: number): Reference[] {
  const { tree } = record;
  const point = pointUnder(record, gameType, offset)?.point;
  const references: Reference[] = [];
  if (point === undefined) return references;
  for (const step of lineThrough(tree, node)) {
    for (let property = tree.firstProperty(step); property < tree.endProperty(step); property++) {
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
        for (const mention of mentionsOf(record, gameType, property, value)) {
          if (!covers(mention, point)) continue;
          references.push({ start: mention.start, end: mention.end, changesBoard: changesBoard(record, property) });
          if (references.length === MOST_REFERENCES) return references;
        }
      }
    }
  }
  return references;
}

/** The value that put a stone on the point at the offset. For a move or setup, that is the stone which it replaces, if any. */
export function definitionAt(record: GameRecord, gameType: GameType, node: NodeId, offset: number): Span | undefined {
  const { tree } = record;
  const under = pointUnder(record, gameType, offset);
  if (!under) return undefined;
  const { point, property } = under;
  const candidates = changesBoard(record, property) ? [tree.parent(node), node] : [node];
  const holder = candidates.find((each) => boardAt(record, gameType, each).pieceAt(point) !== '.');
  const origin = holder === undefined ? NONE : originOfStone(record, holder, point);
  return origin === NONE ? undefined : tree.valueSpan(origin);
}

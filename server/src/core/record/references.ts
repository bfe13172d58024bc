import type { Game } from '../games/game';
import type { Point } from '../games/point';
import type { Kifu } from '../properties/kifu';
import { covers, mentionsOf } from '../properties/mentions';
import type { Span } from '../syntax/edit';
import { NONE, type NodeId, type PropertyId } from '../syntax/tree';
import { lineThrough } from './branches';
import { originOfStone } from './moves';
import { boardAt } from './replay';

const MOST_REFERENCES = 1000;

export interface Reference extends Span {
  /** A move or setup, rather than markup. */
  changesBoard: boolean;
}

function changesBoard({ tree, definitions }: Kifu, property: PropertyId): boolean {
  const kind = definitions[tree.code(property)]?.kind;
  return kind === 'move' || kind === 'setup';
}

/** The point that the text at the offset names; of a rectangle, the nearer corner. */
function pointUnder(kifu: Kifu, game: Game, offset: number): { point: Point; property: PropertyId } | undefined {
  const { tree } = kifu;
  const value = tree.valueAt(offset);
  if (value === NONE) return undefined;
  const property = tree.propertyAt(tree.valueStart(value) - 1);
  const mentions = mentionsOf(kifu, game, property, value);
  const under = mentions.findLast(({ start }) => start <= offset) ?? mentions.at(0);
  return under && { property, point: offset - under.start <= under.end - offset ? under.first : under.last };
}

/** Wherever the line through the node names the point that stands at the offset. */
export function referencesAt(kifu: Kifu, game: Game, node: NodeId, offset: number): Reference[] {
  const { tree } = kifu;
  const point = pointUnder(kifu, game, offset)?.point;
  const references: Reference[] = [];
  if (point === undefined) return references;
  for (const step of lineThrough(tree, node)) {
    for (let property = tree.firstProperty(step); property < tree.endProperty(step); property++) {
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
        for (const mention of mentionsOf(kifu, game, property, value)) {
          if (!covers(mention, point)) continue;
          references.push({ start: mention.start, end: mention.end, changesBoard: changesBoard(kifu, property) });
          if (references.length === MOST_REFERENCES) return references;
        }
      }
    }
  }
  return references;
}

/** The value that put a stone on the point at the offset. For a move or setup, that is the stone which it replaces, if any. */
export function definitionAt(kifu: Kifu, game: Game, node: NodeId, offset: number): Span | undefined {
  const { tree } = kifu;
  const under = pointUnder(kifu, game, offset);
  if (!under) return undefined;
  const { point, property } = under;
  const candidates = changesBoard(kifu, property) ? [tree.parent(node), node] : [node];
  const holder = candidates.find((each) => boardAt(kifu, game, each).pieceAt(point) !== '.');
  const origin = holder === undefined ? NONE : originOfStone(kifu, holder, point);
  return origin === NONE ? undefined : tree.valueSpan(origin);
}

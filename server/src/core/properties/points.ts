import { type GameType, MALFORMED, type Move } from '../games/game-type';
import { type Point, pointsBetween } from '../games/point';
import type { Tree, ValueId } from '../syntax/tree';

// These take the standard form, and the slips that have only one meaning: white space, stray punctuation, `Q16`, `pass`.
// A negative result is `MALFORMED` or `OFF_BOARD`.

const tidy = (raw: string): string => raw.replace(/[\s\\[\];()]/g, '');

export function readPoint(gameType: GameType, raw: string): Point {
  const strict = gameType.readPoint(raw, 0, raw.length);
  if (strict !== MALFORMED) return strict;
  const text = tidy(raw);
  const point = gameType.readPoint(text, 0, text.length);
  return point === MALFORMED ? gameType.readPointName(text) : point;
}

export function readMove(gameType: GameType, raw: string): Move {
  // Punctuation alone is no pass, except for the two backticks that Cyberoro writes.
  const text = raw === '``' ? '' : tidy(raw) || raw.trim();
  const move = gameType.readMove(text, 0, text.length);
  return move === MALFORMED ? gameType.readMoveName(text) : move;
}

export function moveOfValue(gameType: GameType, tree: Tree, value: ValueId): Move {
  const move = gameType.readMove(tree.text, tree.valueStart(value), tree.valueEnd(value));
  return move === MALFORMED ? readMove(gameType, tree.raw(value)) : move;
}

/** The points that one value of a point list stands for: a point, a rectangle, or `aa,bb`. None if it has no reading. */
export function readPoints(gameType: GameType, raw: string): Point[] {
  const point = readPoint(gameType, raw);
  if (point >= 0) return [point];
  const corners = raw.split(':');
  const points = (corners.length === 2 ? corners : raw.trim().split(/[\s,]+/)).map((part) => readPoint(gameType, part));
  if (points.some((each) => each < 0)) return [];
  return corners.length === 2 ? pointsBetween(points[0], points[1]) : points;
}

export function pointsOfValue(gameType: GameType, tree: Tree, value: ValueId): Point[] {
  const point = gameType.readPoint(tree.text, tree.valueStart(value), tree.valueEnd(value));
  return point >= 0 ? [point] : readPoints(gameType, tree.raw(value));
}

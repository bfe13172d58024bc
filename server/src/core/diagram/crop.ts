import type { GameType } from '../games/game-type';
import { type Point, pointAt, pointsBetween } from '../games/point';
import { ID } from '../properties/lookup';
import { readPoint } from '../properties/points';
import { quote } from '../properties/text';
import type { GameRecord } from '../record/game-record';
import { pointsOf } from '../record/markup';
import { moveOf, movePropertyOf } from '../record/moves';
import type { Scene } from '../record/position';
import { type NodeId, NONE, ROOT } from '../syntax/tree';
import { regionAround } from './geometry';
import type { Region } from './options';
import { pieceAt } from './scene';
import { ViewError } from './view';

/** Empty lines to leave around the play. */
const PADDING = 2;
/** Cutting off fewer lines than this saves little, and hides how near the edge is. */
const LEAST_CUT = 4;

/** The nodes before the first move of the main line. */
function openingNodes({ tree }: GameRecord): NodeId[] {
  const nodes: NodeId[] = [];
  for (let node = ROOT; node !== NONE && movePropertyOf(tree, node) === NONE; node = tree.firstChild(node))
    nodes.push(node);
  return nodes;
}

/** A problem starts from stones of both colours; a handicap game has only black ones. */
export function isProblem(record: GameRecord): boolean {
  const nodes = openingNodes(record);
  return [ID.AB, ID.AW].every((code) => nodes.some((node) => record.tree.find(node, code) !== NONE));
}

/** A problem's solutions count too, so that all its diagrams get the same frame and none gives the answer away. */
function pointsInPlay(record: GameRecord, gameType: GameType, scene: Scene): Point[] {
  const board = pointsBetween(pointAt(0, 0), pointAt(scene.width - 1, scene.height - 1));
  const points = new Set([
    ...board.filter((point) => pieceAt(scene, point) !== '.'),
    ...Object.entries(scene.marks).flatMap(([mark, marked]) => (mark === 'star' || mark === 'greyed' ? [] : marked)),
    ...scene.labels.map(({ point }) => point),
    ...scene.lines.flatMap(({ from, to }) => [from, to]),
  ]);
  if (!isProblem(record)) return [...points];
  for (const node of openingNodes(record))
    for (const code of [ID.AB, ID.AW])
      for (const point of pointsOf(record.tree, gameType, node, code)) points.add(point);
  for (let node = ROOT; node < record.tree.nodeCount; node++) {
    const move = moveOf(record, node)?.move ?? NONE;
    if (move > 0) points.add(move);
  }
  return [...points];
}

function cropAroundPlay(record: GameRecord, gameType: GameType, scene: Scene): Region | undefined {
  const points = gameType.id === 'go' && !scene.visible ? pointsInPlay(record, gameType, scene) : [];
  if (points.length === 0) return undefined;
  const { left, top, right, bottom } = regionAround(points);
  const start = (line: number): number => (line - PADDING < LEAST_CUT ? 0 : line - PADDING);
  const end = (line: number, count: number): number => count - 1 - start(count - 1 - line);
  return { left: start(left), top: start(top), right: end(right, scene.width), bottom: end(bottom, scene.height) };
}

function readCorners(gameType: GameType, text: string): Region {
  const corners = text.split(/[:-]/).map((name) => Math.max(gameType.readPointName(name), readPoint(gameType, name)));
  if (corners.length === 2 && corners.every((corner) => corner >= 0)) return regionAround(corners);
  const { columns, rows } = gameType.size;
  const example = [pointAt(0, 0), pointAt(columns >> 1, rows >> 1)].map((point) => gameType.pointName(point)).join(':');
  throw new ViewError(
    `The crop ${quote(text)} does not fit this ${columns}x${rows} board. Expected auto, none or two corners such as ${example}.`,
  );
}

/** The region for a view's `crop`; `undefined` leaves it to VW. */
export function regionFor(
  record: GameRecord,
  gameType: GameType,
  scene: Scene,
  crop: string | undefined,
): Region | undefined {
  if (crop === undefined || crop === 'none') return undefined;
  return crop === 'auto' ? cropAroundPlay(record, gameType, scene) : readCorners(gameType, crop);
}

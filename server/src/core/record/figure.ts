import { type Board, type GameType, PASS } from '../games/game-type';
import type { Label } from '../games/marks';
import type { Point } from '../games/point';
import { ID } from '../properties/lookup';
import { rawOf } from '../properties/node-values';
import { readNumber } from '../properties/scalars';
import { readText, splitComposed } from '../properties/text';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { inheritedFrom, letterLabel, pointsOf } from './markup';
import { moveNumbers, moveOf } from './moves';
import { rowsOf, type Scene, sceneAt } from './position';
import { applySetup, boardAt } from './replay';

export interface NumberedStone {
  point: Point;
  number: number;
}

/** A run of moves in one picture, as in a book. */
export interface Figure {
  scene: Scene;
  numbers: NumberedStone[];
  /** From FG; may be empty. */
  name: string;
  /** The real numbers of the first and the last move, if there is a move. */
  moves?: [number, number];
  /** The hundreds that PM takes off the printed numbers. */
  dropped: number;
  /** The moves that the picture cannot show, such as "7 at 3". */
  notes: string[];
  coordinates: boolean;
}

const enum Flag {
  NoCoordinates = 1,
  NoName = 2,
  NoNotes = 4,
  KeepCaptured = 256,
  NoStars = 512,
  Defaults = 32768,
}

const enum Numbering {
  None = 0,
  Modulo100 = 2,
}

const MAX_NOTES = 100;

/** The node where the figure that holds this node starts: the nearest FG, or else the root. */
export const figureStart = (tree: Tree, node: NodeId): NodeId => Math.max(ROOT, inheritedFrom(tree, node, ID.FG));

/** The last node before the next FG, down the first variations. */
export function figureEnd(tree: Tree, node: NodeId): NodeId {
  for (let next; (next = tree.firstChild(node)) !== NONE && tree.find(next, ID.FG) === NONE;) node = next;
  return node;
}

function settingsAt(tree: Tree, node: NodeId): { flags: number; name: string } {
  const raw = rawOf(tree, figureStart(tree, node), ID.FG) ?? '';
  const [number, name] = splitComposed(raw) ?? [raw, ''];
  const given = readNumber(number) ?? Flag.Defaults;
  const flags = given < 0 || given & Flag.Defaults ? Flag.KeepCaptured : given;
  return { flags, name: flags & Flag.NoName ? '' : readText(name, 'simpletext').trim() };
}

const setupPoints = (tree: Tree, gameType: GameType, node: NodeId): Point[] =>
  [ID.AB, ID.AW, ID.AE].flatMap((code) => (tree.find(node, code) === NONE ? [] : pointsOf(tree, gameType, node, code)));

/** Stones, and for those that a move put there, the node of that move. */
interface Stones {
  rows: string[];
  played: Map<Point, NodeId>;
}

function playedStones(
  record: GameRecord,
  gameType: GameType,
  first: NodeId,
  last: NodeId,
  board: Board,
): Map<Point, NodeId> {
  const { tree } = record;
  const settled = new Set<Point>();
  const played: [Point, NodeId][] = [];
  for (let node = last; node >= first; node = tree.parent(node)) {
    const point = moveOf(record, node)?.move ?? PASS;
    if (point > PASS && !settled.has(point) && board.pieceAt(point) !== '.') played.push([point, node]);
    for (const covered of [point, ...setupPoints(tree, gameType, node)]) settled.add(covered);
  }
  return new Map(played.reverse());
}

const numbered = (record: GameRecord, played: Map<Point, NodeId>, dropped = 0): NumberedStone[] =>
  [...played].map(([point, node]) => ({ point, number: moveNumbers(record)[node] - dropped }));

/** The move number of each stone that is on the board after the node, and was played at `first` or below it. */
export function stoneNumbersAt(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  first: NodeId = ROOT,
  board: Board = boardAt(record, gameType, node),
): NumberedStone[] {
  return gameType.id === 'go' ? numbered(record, playedStones(record, gameType, first, node, board)) : [];
}

/** The position before the moves, with the first stone that each empty point then receives. */
function withCapturedStones(record: GameRecord, gameType: GameType, nodes: NodeId[]): Stones {
  const { tree } = record;
  const board = boardAt(record, gameType, tree.parent(nodes[0]));
  const played = new Map<Point, NodeId>();
  for (const node of nodes) {
    applySetup(tree, gameType, board, node);
    for (const point of setupPoints(tree, gameType, node)) played.delete(point);
    const { color, move } = moveOf(record, node) ?? { move: PASS };
    if (move <= PASS || board.pieceAt(move) !== '.') continue;
    board.place(move, color);
    played.set(move, node);
  }
  return { rows: rowsOf(board, gameType.size), played };
}

/** The figure of the nodes from `first` down to `last`, by the FG and PM that hold there. */
export function figureOf(record: GameRecord, gameType: GameType, first: NodeId, last: NodeId): Figure {
  const { tree } = record;
  const nodes = tree.pathTo(last).filter((node) => node >= first);
  const { flags, name } = settingsAt(tree, first);
  const source = inheritedFrom(tree, last, ID.PM);
  const numbering = source === NONE ? undefined : readNumber(rawOf(tree, source, ID.PM) ?? '');
  const realNumbers = moveNumbers(record);
  const moves = nodes.flatMap((node) => {
    const played = moveOf(record, node);
    return played ? [{ move: played.move, node }] : [];
  });
  const board = boardAt(record, gameType, last);
  const scene = sceneAt(record, gameType, last, board);
  if (flags & Flag.NoStars) scene.marks.star = [];
  const figure: Figure = {
    scene,
    numbers: [],
    name,
    moves: moves.length > 0 ? [realNumbers[moves[0].node], realNumbers[moves[moves.length - 1].node]] : undefined,
    dropped: 0,
    notes: [],
    coordinates: !(flags & Flag.NoCoordinates),
  };
  if (!figure.moves || numbering === Numbering.None || gameType.id !== 'go') return figure;

  const { rows, played } =
    flags & Flag.KeepCaptured
      ? withCapturedStones(record, gameType, nodes)
      : { rows: scene.rows, played: playedStones(record, gameType, first, last, board) };
  // Move 100 stays 100: no stone is numbered 0.
  if (numbering === Numbering.Modulo100) figure.dropped = Math.max(0, Math.floor((figure.moves[0] - 1) / 100) * 100);
  figure.numbers = numbered(record, played, figure.dropped);
  scene.rows = rows;
  scene.labels = scene.labels.filter(({ point }) => !played.has(point));
  scene.marks.lastMove = scene.marks.ko = [];
  if (flags & Flag.NoNotes) return figure;

  const printed = (node: NodeId): number => realNumbers[node] - figure.dropped;
  const hidden = moves.filter(({ move, node }) => move >= PASS && played.get(move) !== node);
  figure.notes = hidden.slice(0, MAX_NOTES).map(({ move, node }) => {
    if (move === PASS) return `${printed(node)} passes`;
    const shown = played.get(move);
    return `${printed(node)} at ${shown === undefined ? labelFor(scene.labels, move) : printed(shown)}`;
  });
  if (hidden.length > MAX_NOTES) figure.notes.push(`and ${hidden.length - MAX_NOTES} more`);
  return figure;
}

/** The point's label. If it has none, it is given the first letter that is free. */
function labelFor(labels: Label[], point: Point): string {
  const existing = labels.find((label) => label.point === point);
  if (existing) return existing.text;
  const taken = new Set(labels.map(({ text }) => text.toLowerCase()));
  for (let index = 0; ; index++) {
    const text = letterLabel(index).toLowerCase();
    if (taken.has(text)) continue;
    labels.push({ point, text });
    return text;
  }
}

import { type Color, MALFORMED, type Move, opponent } from '../games/game-type';
import type { Point } from '../games/point';
import { readHandicap } from '../properties/info/go';
import { ID } from '../properties/lookup';
import { rawOf, simpleTextOf, singleValue } from '../properties/node-values';
import { moveOfValue, pointsOfValue } from '../properties/points';
import { readColor, readNumber } from '../properties/scalars';
import { type NodeId, NONE, type PropertyId, ROOT, type Tree, type ValueId } from '../syntax/tree';
import type { GameRecord } from './game-record';

const { B, W, MN, PL, HA, AB, AW } = ID;

export interface NodeMove {
  color: Color;
  /** Negative if the value has no reading or the game is not one that we know. */
  move: Move;
  property: PropertyId;
  value: ValueId;
}

/** The node's B or W, or `NONE`. The parser never leaves both in one node. */
export function movePropertyOf(tree: Tree, node: NodeId): PropertyId {
  for (let property = tree.firstProperty(node), end = tree.endProperty(node); property < end; property++) {
    const code = tree.code(property);
    if (code === B || code === W) return property;
  }
  return NONE;
}

export const colorOfMove = (tree: Tree, property: PropertyId): Color => (tree.code(property) === B ? 'B' : 'W');

export function moveOf({ tree, gameType }: GameRecord, node: NodeId): NodeMove | undefined {
  const property = movePropertyOf(tree, node);
  if (property === NONE) return undefined;
  const value = singleValue(tree, node, tree.code(property));
  return {
    color: colorOfMove(tree, property),
    move: gameType ? moveOfValue(gameType, tree, value) : MALFORMED,
    property,
    value,
  };
}

/** The move number after a node, given the one before it. Passes and unreadable moves count, and MN renumbers. */
export function moveNumberAfter(tree: Tree, node: NodeId, before: number): number {
  const moves = movePropertyOf(tree, node) !== NONE;
  const given = tree.find(node, MN) === NONE ? undefined : readNumber(rawOf(tree, node, MN) ?? '');
  // In a node without a move, MN numbers the next move.
  if (given !== undefined) return moves ? given : given - 1;
  return moves ? before + 1 : before;
}

const numbersByRecord = new WeakMap<GameRecord, Int32Array>();

/** The move number at every node. */
export function moveNumbers(record: GameRecord): Int32Array {
  const { tree } = record;
  let numbers = numbersByRecord.get(record);
  if (numbers) return numbers;
  numbersByRecord.set(record, (numbers = new Int32Array(tree.nodeCount)));
  for (let node = ROOT; node < tree.nodeCount; node++) {
    numbers[node] = moveNumberAfter(tree, node, node === ROOT ? 0 : numbers[tree.parent(node)]);
  }
  return numbers;
}

/** The last node with this move number before the next move, on the line through `through`; `NONE` if it has no such move. */
export function nodeOfMove(record: GameRecord, moveNumber: number, through: NodeId = ROOT): NodeId {
  const { tree } = record;
  const numbers = moveNumbers(record);
  const line = tree.pathTo(tree.lineEnd(through));
  let index = line.findIndex(
    (node) => numbers[node] === moveNumber && (moveNumber === 0 || movePropertyOf(tree, node) !== NONE),
  );
  if (index === -1) return moveNumber === 0 && movePropertyOf(tree, ROOT) === NONE ? ROOT : NONE;
  // Move 0 is the position that play starts from, so it takes in setup below the root.
  while (moveNumber === 0 && index + 1 < line.length && movePropertyOf(tree, line[index + 1]) === NONE) index++;
  return line[index];
}

export function hasGameInfo({ tree, definitions }: GameRecord, node: NodeId): boolean {
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    if (definitions[tree.code(property)]?.kind === 'game-info') return true;
  }
  return false;
}

/** The node that holds the game-info of the line through this node: usually the root. */
export function gameInfoNode(record: GameRecord, through: NodeId): NodeId {
  const { tree } = record;
  if (hasGameInfo(record, ROOT)) return ROOT;
  return tree.pathTo(tree.lineEnd(through)).find((node) => hasGameInfo(record, node)) ?? ROOT;
}

/** HA, for the line through this node. */
export function handicapOf(record: GameRecord, through: NodeId): number {
  const text = simpleTextOf(record.tree, gameInfoNode(record, through), HA);
  return text === '' ? 0 : (readHandicap(text.slice(0, 100))?.value ?? 0);
}

/** The last move or PL decides. Before either, the first move to come does, or else the handicap. */
export function playerToMove(record: GameRecord, node: NodeId): Color {
  const { tree } = record;
  for (let earlier = node; earlier !== NONE; earlier = tree.parent(earlier)) {
    const property = movePropertyOf(tree, earlier);
    const color = property === NONE ? readColor(rawOf(tree, earlier, PL) ?? '') : opponent(colorOfMove(tree, property));
    if (color) return color;
  }
  for (let later = tree.firstChild(node); later !== NONE; later = tree.firstChild(later)) {
    const property = movePropertyOf(tree, later);
    if (property !== NONE) return colorOfMove(tree, property);
  }
  return handicapOf(record, node) >= 2 && record.gameType?.id === 'go' ? 'W' : (record.gameType?.firstPlayer ?? 'B');
}

/** The value of the latest move or setup, at or above the node, that put something on the point; or `NONE`. */
export function originOfStone(record: GameRecord, from: NodeId, point: Point): ValueId {
  const { tree, gameType } = record;
  for (let node = from; gameType && node !== NONE; node = tree.parent(node)) {
    const played = moveOf(record, node);
    if (played && played.move >= 0 && gameType.targetOf(played.move) === point) return played.value;
    const setup = [...tree.valuesOf(node, AB), ...tree.valuesOf(node, AW)];
    const placed = setup.findLast(
      (value) =>
        gameType.readPiece?.(tree.raw(value))?.point === point || pointsOfValue(gameType, tree, value).includes(point),
    );
    if (placed !== undefined) return placed;
  }
  return NONE;
}

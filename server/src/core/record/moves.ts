import { type Color, MALFORMED, type Move, opponent } from '../games/game';
import type { Point } from '../games/point';
import { readHandicap } from '../properties/info/go';
import { type Kifu, rawOf, simpleTextOf, singleValue } from '../properties/kifu';
import { ID } from '../properties/lookup';
import { moveOfValue, pointsOfValue } from '../properties/points';
import { readColor, readNumber } from '../properties/scalars';
import { NONE, type NodeId, type PropertyId, ROOT, type Tree, type ValueId } from '../syntax/tree';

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

export function moveOf({ tree, game }: Kifu, node: NodeId): NodeMove | undefined {
  const property = movePropertyOf(tree, node);
  if (property === NONE) return undefined;
  const value = singleValue(tree, node, tree.code(property));
  return {
    color: colorOfMove(tree, property),
    move: game ? moveOfValue(game, tree, value) : MALFORMED,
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

const numbersByKifu = new WeakMap<Kifu, Int32Array>();

/** The move number at every node. */
export function moveNumbers(kifu: Kifu): Int32Array {
  const { tree } = kifu;
  let numbers = numbersByKifu.get(kifu);
  if (numbers) return numbers;
  numbersByKifu.set(kifu, (numbers = new Int32Array(tree.nodeCount)));
  for (let node = ROOT; node < tree.nodeCount; node++) {
    numbers[node] = moveNumberAfter(tree, node, node === ROOT ? 0 : numbers[tree.parent(node)]);
  }
  return numbers;
}

/** The last node with this move number before the next move, on the line through `through`; `NONE` if it has no such move. */
export function nodeOfMove(kifu: Kifu, moveNumber: number, through: NodeId = ROOT): NodeId {
  const { tree } = kifu;
  const numbers = moveNumbers(kifu);
  const line = tree.pathTo(tree.lineEnd(through));
  let index = line.findIndex(
    (node) => numbers[node] === moveNumber && (moveNumber === 0 || movePropertyOf(tree, node) !== NONE),
  );
  if (index === -1) return moveNumber === 0 && movePropertyOf(tree, ROOT) === NONE ? ROOT : NONE;
  // Move 0 is the position that play starts from, so it takes in setup below the root.
  while (moveNumber === 0 && index + 1 < line.length && movePropertyOf(tree, line[index + 1]) === NONE) index++;
  return line[index];
}

export function hasGameInfo({ tree, definitions }: Kifu, node: NodeId): boolean {
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    if (definitions[tree.code(property)]?.kind === 'game-info') return true;
  }
  return false;
}

/** The node that holds the game-info of the line through this node: usually the root. */
export function gameInfoNode(kifu: Kifu, through: NodeId): NodeId {
  const { tree } = kifu;
  if (hasGameInfo(kifu, ROOT)) return ROOT;
  return tree.pathTo(tree.lineEnd(through)).find((node) => hasGameInfo(kifu, node)) ?? ROOT;
}

/** HA, for the line through this node. */
export function handicapOf(kifu: Kifu, through: NodeId): number {
  const text = simpleTextOf(kifu.tree, gameInfoNode(kifu, through), HA);
  return text === '' ? 0 : (readHandicap(text.slice(0, 100))?.value ?? 0);
}

/** By the last move or PL. Before either, by the first move to come, or else by the handicap. */
export function playerToMove(kifu: Kifu, node: NodeId): Color {
  const { tree } = kifu;
  for (let earlier = node; earlier !== NONE; earlier = tree.parent(earlier)) {
    const property = movePropertyOf(tree, earlier);
    const color = property === NONE ? readColor(rawOf(tree, earlier, PL) ?? '') : opponent(colorOfMove(tree, property));
    if (color) return color;
  }
  for (let later = tree.firstChild(node); later !== NONE; later = tree.firstChild(later)) {
    const property = movePropertyOf(tree, later);
    if (property !== NONE) return colorOfMove(tree, property);
  }
  return handicapOf(kifu, node) >= 2 && kifu.game?.id === 'go' ? 'W' : (kifu.game?.firstPlayer ?? 'B');
}

/** The value of the latest move or setup, at or above the node, that put something on the point; or `NONE`. */
export function originOfStone(kifu: Kifu, from: NodeId, point: Point): ValueId {
  const { tree, game } = kifu;
  for (let node = from; game && node !== NONE; node = tree.parent(node)) {
    const played = moveOf(kifu, node);
    if (played && played.move >= 0 && game.targetOf(played.move) === point) return played.value;
    const setup = [...tree.valuesOf(node, AB), ...tree.valuesOf(node, AW)];
    const placed = setup.findLast(
      (value) => game.readPiece?.(tree.raw(value))?.point === point || pointsOfValue(game, tree, value).includes(point),
    );
    if (placed !== undefined) return placed;
  }
  return NONE;
}

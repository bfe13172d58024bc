// Who owns what, judged by playing the position to its end many times with quick, half-random moves.
import { type Point, POINT_LIMIT } from '../games/point';
import { type Random, randomNumbers } from './random';
import {
  BLACK,
  DIAGONALS,
  EDGE,
  EMPTY,
  NO_POINT,
  other,
  type Side,
  STEPS,
  type TrialBoard,
  WHITE,
} from './trial-board';

/** For each point, from 1 if it always ends as Black's to -1 if as White's. */
export type Ownership = Float32Array;

/** A playout costs about a move for each empty point, so open positions get fewer. */
const MOVES_IN_ALL = 24_000;
const PLAYOUTS = { least: 16, most: 240 };
const LARGEST_DEAD_SHAPE = 6;

function isEye(board: TrialBoard, side: Side, point: Point): boolean {
  if (board.touches(point, EMPTY) || board.touches(point, other(side))) return false;
  const flaws = DIAGONALS.filter((step) => board.cells[point + step] === other(side)).length;
  return flaws < (board.touches(point, EDGE) ? 1 : 2);
}

/** Whether these stones, once taken, leave room for one eye only. Giving up any other shape would spoil a seki. */
function isDeadShape(stones: Point[]): boolean {
  if (stones.length > LARGEST_DEAD_SHAPE) return false;
  const links = stones.map((stone) => STEPS.filter((step) => stones.includes(stone + step)).length);
  const hasSquare = links.reduce((sum, count) => sum + count) >= 2 * stones.length;
  return Math.max(...links) >= stones.length - (hasSquare ? 2 : 1);
}

/** Whether a chain that has put itself in atari may kill by it. One that has an eye is better off in seki. */
const isSacrifice = (board: TrialBoard, side: Side, stone: Point): boolean =>
  isDeadShape(board.chain(stone)) && !isEye(board, side, board.liberties(stone, 1)[0]);

function playIfSensible(board: TrialBoard, side: Side, point: Point): boolean {
  if (board.cells[point] !== EMPTY || isEye(board, side, point)) return false;
  return board.play(
    side,
    point,
    () => board.taken.length > 0 || !board.isInAtari(point) || isSacrifice(board, side, point),
  );
}

/** The middle of an eye space of three points, which decides between one eye and two. */
function vitalPointNear(board: TrialBoard, start: Point): Point {
  const space = [start];
  let middle = NO_POINT;
  for (let at = 0; at < space.length; at++) {
    let links = 0;
    for (const step of STEPS) {
      const next = space[at] + step;
      if (board.cells[next] !== EMPTY) continue;
      if (++links === 2) middle = space[at];
      if (!space.includes(next) && space.push(next) > 3) return NO_POINT;
    }
  }
  return middle;
}

/** Answers to the last move, the most urgent first. Without them, settled groups would often die of neglect. */
function answersTo(board: TrialBoard, side: Side, last: Point, random: Random): Point[] {
  const rescues: Point[] = [];
  const others: Point[] = [];
  const liberties = board.liberties(last, 3);
  if (liberties.length === 1) rescues.push(liberties[0]);
  for (const step of STEPS) {
    const next = last + step;
    if (board.cells[next] === EMPTY) others.push(vitalPointNear(board, next));
    if (board.cells[next] !== side) continue;
    const own = board.liberties(next, 2);
    if (own.length === 1) rescues.push(...board.counterCaptures(next), own[0]);
  }
  if (liberties.length > 1 && random(4) > 0) others.push(liberties[random(liberties.length)]);
  return rescues.concat(others);
}

function playToEnd(board: TrialBoard, first: Side, random: Random): void {
  const empty = board.points.filter((point) => board.cells[point] === EMPTY);
  const playAnywhere = (side: Side): Point => {
    for (let untried = empty.length; untried > 0; untried--) {
      const at = random(untried);
      const point = empty[at];
      if (playIfSensible(board, side, point)) return point;
      empty[at] = empty[untried - 1];
      empty[untried - 1] = point;
    }
    return NO_POINT;
  };
  let last = NO_POINT;
  // The limit ends a cycle of kos.
  for (
    let side = first, passes = 0, left = 2 * board.points.length;
    passes < 2 && left > 0;
    side = other(side), left--
  ) {
    const answers = last === NO_POINT ? [] : answersTo(board, side, last, random);
    last = answers.find((point) => playIfSensible(board, side, point)) ?? playAnywhere(side);
    passes = last === NO_POINT ? passes + 1 : 0;
    if (last === NO_POINT) board.ko = NO_POINT;
    else {
      empty[empty.indexOf(last)] = empty[empty.length - 1];
      empty.pop();
      for (const point of board.taken) empty.push(point);
    }
  }
}

export function ownershipOf(board: TrialBoard): Ownership {
  const { cells, points } = board;
  const wanted = MOVES_IN_ALL / points.filter((point) => cells[point] === EMPTY).length;
  const playouts = 2 * Math.round(Math.min(Math.max(wanted, PLAYOUTS.least), PLAYOUTS.most) / 2);
  const ownership = new Float32Array(POINT_LIMIT);
  const random = randomNumbers();
  const holds = (side: Side, point: Point): number =>
    Number(cells[point] === side || (cells[point] === EMPTY && board.touches(point, side)));
  for (let playout = 0; playout < playouts; playout++) {
    board.trying(() => {
      playToEnd(board, playout % 2 ? WHITE : BLACK, random);
      for (const point of points) ownership[point] += holds(BLACK, point) - holds(WHITE, point);
    });
  }
  return ownership.map((sum) => sum / playouts);
}

import type { Point } from '../games/point';
import type { Ownership } from './playouts';
import { isSekiPoint, pointsOwnedBy, regionsOf } from './regions';
import { BLACK, EMPTY, other, type Side, SIDES, STEPS, type TrialBoard } from './trial-board';

/** A chain is dead if its points end as the opponent's by this margin. In doubt it lives, as stones in a seki do. */
const DEAD_BELOW = -0.2;
/** Stones that are shut in with no eye must do better than this. */
const EYELESS_DEAD_BELOW = 0.4;
const MOST_STRAY_STONES = 4;

/** The stones around the mouth of the ko in which this stone can be taken, if it can. */
function koWall(board: TrialBoard, chain: Point[]): Point[] | undefined {
  const side = board.cells[chain[0]] as Side;
  if (chain.length > 1 || !board.isInAtari(chain[0])) return undefined;
  const [mouth] = board.liberties(chain[0], 1);
  const wall = STEPS.map((step) => mouth + step).filter((point) => point !== chain[0]);
  const isKo = !board.touches(mouth, EMPTY) && !board.touches(mouth, other(side));
  return isKo ? wall.filter((point) => board.cells[point] === side) : undefined;
}

/** From 1 if these stones, of one colour, always live to -1 if they always die. */
function healthOf(board: TrialBoard, ownership: Ownership, stones: Point[]): number {
  const mean = stones.reduce((sum, stone) => sum + ownership[stone], 0) / stones.length;
  return board.cells[stones[0]] === BLACK ? mean : -mean;
}

/** A few stones that a living enemy has shut in, with no eye and no seki. Random play lets them live far too often. */
function eyelessStones(board: TrialBoard, ownership: Ownership, side: Side): Point[] {
  const { cells } = board;
  const eyes = new Set(pointsOwnedBy(regionsOf(board, new Set()), side));
  return board
    .partition((point) => Number(cells[point] !== other(side)))
    .flatMap((room) => {
      const stones = room.filter((point) => cells[point] === side);
      if (stones.length === 0 || room.length > board.points.length / 2) return [];
      const wall = room
        .flatMap((point) => STEPS.map((step) => point + step))
        .filter((point) => cells[point] === other(side));
      const isWeak =
        stones.length <= MOST_STRAY_STONES &&
        healthOf(board, ownership, stones) < EYELESS_DEAD_BELOW &&
        healthOf(board, ownership, wall) >= DEAD_BELOW &&
        stones.length < new Set(wall).size;
      return isWeak && !room.some((point) => eyes.has(point) || isSekiPoint(board, point)) ? stones : [];
    });
}

export function findDeadStones(board: TrialBoard, ownership: Ownership): Set<Point> {
  // Playouts toss a coin for the last ko, but a record stops when its winner has taken it.
  const lost = board.chains().filter((chain) => healthOf(board, ownership, koWall(board, chain) ?? chain) < DEAD_BELOW);
  return new Set([...lost.flat(), ...SIDES.flatMap((side) => eyelessStones(board, ownership, side))]);
}

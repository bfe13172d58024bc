import type { Point } from '../games/point';
import { type Ownership, ownershipOf } from './playouts';
import { isSekiPoint, pointsOwnedBy, regionsOf } from './regions';
import { BLACK, EMPTY, type Side, STEPS, type TrialBoard, WHITE } from './trial-board';

/** For each side, the points that it holds and has no living stone on. */
export type Territory = Record<Side, Point[]>;

/** Living stones of one side, with the territory that joins them. */
export interface Group {
  side: Side;
  stones: Point[];
  eyes: Point[];
  isInSeki: boolean;
}

/** An estimate gives a point to a side that leads there by this much of the playouts. */
const LIKELY = 0.35;
/** A gap in a border does not put a point in doubt that a side holds by this much. */
const SETTLED = 0.7;
/** A group with more room than this lives on its own, whatever it touches. */
const MOST_EYE_POINTS_IN_SEKI = 6;
/** The share of the board that may be open ground, in doubt and next to no stone, when a game is over. */
const MOST_OPEN_GROUND = 0.01;
/** No finished game leaves more, and filling them would take long. */
const MOST_NEUTRAL_POINTS = 150;

export function enclosedTerritory(board: TrialBoard, dead: ReadonlySet<Point>): Territory {
  const regions = regionsOf(board, dead);
  return { [BLACK]: pointsOwnedBy(regions, BLACK), [WHITE]: pointsOwnedBy(regions, WHITE) };
}

export function likelyTerritory(board: TrialBoard, dead: ReadonlySet<Point>): Territory {
  return board.trying(() => {
    for (const stone of dead) board.set(stone, EMPTY);
    const ownership = ownershipOf(board);
    // A patch with no stone in it is only noise in the playouts.
    const heldBy = (side: Side, sign: number): Point[] =>
      board
        .partition((point) => Number(board.cells[point] === side || sign * ownership[point] > LIKELY))
        .filter((patch) => patch.some((point) => board.cells[point] === side))
        .flatMap((patch) => patch.filter((point) => board.cells[point] === EMPTY));
    return { [BLACK]: heldBy(BLACK, 1), [WHITE]: heldBy(WHITE, -1) };
  });
}

export function hasOpenBorders(board: TrialBoard, dead: ReadonlySet<Point>, ownership: Ownership): boolean {
  const neutral = pointsOwnedBy(regionsOf(board, dead), undefined);
  const open = neutral.filter(
    (point) => Math.abs(ownership[point]) < SETTLED && !board.touches(point, BLACK) && !board.touches(point, WHITE),
  );
  const { length } = board.points;
  // One side's first stones enclose the whole board.
  const isBare = board.points.filter((point) => board.cells[point] !== EMPTY).length < length / 5;
  return isBare || neutral.length > MOST_NEUTRAL_POINTS || open.length > length * MOST_OPEN_GROUND;
}

export function groupsOf(board: TrialBoard, dead: ReadonlySet<Point>, territory: Territory): Group[] {
  const owners = board.cells.slice();
  for (const stone of dead) owners[stone] = EMPTY;
  const isLiving = (point: Point): boolean => board.cells[point] !== EMPTY && !dead.has(point);
  for (const side of [BLACK, WHITE] as const) for (const point of territory[side]) owners[point] = side;
  const shared = new Set(board.points.filter((point) => owners[point] === EMPTY && isSekiPoint(board, point)));
  return board
    .partition((point) => owners[point])
    .map((points) => {
      const stones = points.filter(isLiving);
      const eyes = points.filter((point) => !isLiving(point));
      const sharesLiberty = stones.some((stone) => STEPS.some((step) => shared.has(stone + step)));
      const isInSeki = sharesLiberty && eyes.length <= MOST_EYE_POINTS_IN_SEKI;
      return { side: owners[points[0]] as Side, stones, eyes, isInSeki };
    });
}

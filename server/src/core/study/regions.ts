import type { Point } from '../games/point';
import { BLACK, EMPTY, type Side, SIDES, STEPS, type TrialBoard, WHITE } from './trial-board';

/** Connected points that are empty or hold dead stones. */
export interface Region {
  points: Point[];
  /** Nothing if it touches living stones of both colours, or of neither. */
  owner?: Side;
}

export const touchesLiving = (board: TrialBoard, dead: ReadonlySet<Point>, point: Point, side: Side): boolean =>
  STEPS.some((step) => board.cells[point + step] === side && !dead.has(point + step));

export function regionsOf(board: TrialBoard, dead: ReadonlySet<Point>): Region[] {
  return board
    .partition((point) => Number(board.cells[point] === EMPTY || dead.has(point)))
    .map((points) => {
      const around = SIDES.filter((side) => points.some((point) => touchesLiving(board, dead, point, side)));
      return { points, owner: around.length === 1 ? around[0] : undefined };
    });
}

export const pointsOwnedBy = (regions: Region[], owner: Side | undefined): Point[] =>
  regions.flatMap((region) => (region.owner === owner ? region.points : []));

/** Whether the side can play here and stay out of atari, if need be after connecting at its other liberty. */
function canFill(board: TrialBoard, side: Side, point: Point): boolean {
  return board.trying(() => {
    if (!board.play(side, point)) return false;
    const liberties = board.liberties(point, 2);
    if (liberties.length > 1) return true;
    board.set(point, EMPTY);
    const playsQuietly = (move: Point): boolean => board.play(side, move) && board.taken.length === 0;
    return (
      playsQuietly(liberties[0]) && !board.isInAtari(liberties[0]) && playsQuietly(point) && !board.isInAtari(point)
    );
  });
}

/** An empty point between the colours on which neither can play without being taken. */
export const isSekiPoint = (board: TrialBoard, point: Point): boolean =>
  board.cells[point] === EMPTY &&
  board.touches(point, BLACK) &&
  board.touches(point, WHITE) &&
  SIDES.every((side) => !canFill(board, side, point));

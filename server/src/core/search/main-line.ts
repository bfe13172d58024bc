import type { BoardSize, Point } from '../games/point';
import type { GameRow } from './row';
import type { Segment } from './segment';
import { addsStone, isMove, isRemoval, pointOfStep, type Step, Tag } from './steps';

/** A Go game's play. A number is a packed point, negative for White; a pass is 0. */
export interface MainLine {
  row: GameRow;
  size: BoardSize;
  /** The stones that are set up before the first move and outlast it, in no order. */
  setup: number[];
  moves: number[];
}

const signedPoint = (step: Step): number => (step & Tag.White ? 0 - pointOfStep(step) : pointOfStep(step));

export function mainLineOf({ rows, steps, starts, mainLineEnds }: Segment, game: number, size: BoardSize): MainLine {
  const setup = new Map<Point, number>();
  const moves: number[] = [];
  for (let at = starts[game]; at < mainLineEnds[game]; at++) {
    const step = steps[at];
    if (isMove(step)) moves.push(signedPoint(step));
    else if (moves.length > 0) continue;
    else if (addsStone(step)) setup.set(pointOfStep(step), signedPoint(step));
    else if (isRemoval(step)) setup.delete(pointOfStep(step));
  }
  return { row: rows[game], size, setup: [...setup.values()], moves };
}

// Records stop before the neutral points are filled, and so before the defences that filling them forces.
import type { Point } from '../games/point';
import { type Random, randomNumbers } from './random';
import { pointsOwnedBy, regionsOf, touchesLiving } from './regions';
import { threatsTo } from './tactics';
import {
  BLACK,
  DIAGONALS,
  EMPTY,
  NO_POINT,
  other,
  type Side,
  SIDES,
  STEPS,
  type TrialBoard,
  WHITE,
} from './trial-board';

export interface AddedMove {
  side: Side;
  point: Point;
  taken: Point[];
}

const TRIES = 5;
/** In points of territory: the answer may cost one, and the turn comes back. */
const VALUE_OF_FORCING = 2;

function bestOf(points: Iterable<Point>, valueOf: (point: Point) => number): Point | undefined {
  let best: Point | undefined;
  let most = -Infinity;
  for (const point of points) {
    const value = valueOf(point);
    if (value > most) [best, most] = [point, value];
  }
  return best;
}

class Finish {
  readonly moves: AddedMove[] = [];

  constructor(
    private readonly board: TrialBoard,
    private readonly dead: Set<Point>,
    private readonly random: Random,
  ) {}

  /** Answers each threat that can be answered. False if it made no move. */
  defend(side: Side): boolean {
    const before = this.moves.length;
    for (let move = this.defence(side); move !== undefined; move = this.defence(side)) this.play(side, move);
    return this.moves.length > before;
  }

  /** Fills the neutral point that matters most. False if none is safe. */
  fill(side: Side): boolean {
    const { board, dead } = this;
    const enemy = other(side);
    const held = { [side]: this.territoryOf(side), [enemy]: this.territoryOf(enemy) };
    const gainOf = (mover: Side, point: Point): number =>
      this.after(mover, point, () => (this.isSafe(mover, point) ? this.territoryOf(mover) - held[mover] : -Infinity));
    const reachable = this.neutralPoints().filter(
      (point) => board.cells[point] === EMPTY && touchesLiving(board, dead, point, side),
    );
    const move = bestOf(reachable, (point) => {
      const territory = gainOf(side, point) + Math.max(gainOf(enemy, point), 0);
      // A point at the border comes first, so that a side closes its territory as far out as it can.
      const urgency = touchesLiving(board, dead, point, enemy) ? board.points.length : 0;
      const tieBreak = this.random(100) / 100;
      return urgency + territory + (this.isForcing(side, point) ? VALUE_OF_FORCING : 0) + tieBreak;
    });
    if (move !== undefined) this.play(side, move);
    return move !== undefined;
  }

  private defence(side: Side): Point | undefined {
    const { board, dead } = this;
    const living = this.borderChains(side);
    const threats = threatsTo(board, dead, side, living);
    if (threats.length === 0) return undefined;
    const threatened = living.filter((stone) => board.liberties(stone, 4).some((point) => threats.includes(point)));
    const neutral = this.neutralPoints();
    const candidates = new Set([
      ...threats,
      ...threatened.flatMap((stone) => [...board.counterCaptures(stone), ...board.liberties(stone, 4)]),
      ...threats.flatMap((threat) => [...STEPS, ...DIAGONALS].map((step) => threat + step)),
    ]);
    return bestOf(candidates, (point) =>
      this.after(side, point, () => {
        const answered = threats.length - threatsTo(board, dead, side, [...threatened, point]).length;
        // Of equal defences, one on a neutral point costs nothing.
        return answered > 0 ? 2 * answered + Number(neutral.includes(point)) : -Infinity;
      }),
    );
  }

  /** The value of the position after the move. A move that is illegal, or takes living stones, has none. */
  private after(side: Side, point: Point, value: () => number): number {
    const { board, dead } = this;
    return board.trying(() => {
      if (!board.play(side, point) || board.taken.some((stone) => !dead.has(stone))) return -Infinity;
      board.ko = NO_POINT;
      return value();
    });
  }

  private play(side: Side, point: Point): void {
    const { board } = this;
    board.play(side, point);
    board.ko = NO_POINT;
    for (const stone of board.taken) this.dead.delete(stone);
    this.moves.push({ side, point, taken: board.taken });
  }

  /** A stone of each living chain that touches a living enemy. Dead stones gain nothing by taking the others. */
  private borderChains(side: Side): Point[] {
    const { board, dead } = this;
    return board
      .chains()
      .filter(([stone]) => board.cells[stone] === side && !dead.has(stone))
      .flatMap((chain) => chain.find((stone) => touchesLiving(board, dead, stone, other(side))) ?? []);
  }

  /** Whether the opponent would have to answer this move. */
  private isForcing(side: Side, point: Point): boolean {
    const { board, dead } = this;
    const enemy = other(side);
    const touched = STEPS.map((step) => point + step).filter(
      (stone) => board.cells[stone] === enemy && !dead.has(stone),
    );
    return (
      this.after(side, point, () => (this.isSafe(side, point) ? threatsTo(board, dead, enemy, touched).length : 0)) > 0
    );
  }

  private isSafe(side: Side, stone: Point): boolean {
    return !this.board.isInAtari(stone) && threatsTo(this.board, this.dead, side, [stone]).length === 0;
  }

  private neutralPoints(): Point[] {
    return pointsOwnedBy(regionsOf(this.board, this.dead), undefined);
  }

  private territoryOf(side: Side): number {
    return pointsOwnedBy(regionsOf(this.board, this.dead), side).length;
  }
}

/** The moves take no living stone, so this ends. */
function finishOnce(board: TrialBoard, dead: Set<Point>, toPlay: Side, random: Random): AddedMove[] {
  const finish = new Finish(board, dead, random);
  for (const side of SIDES) finish.defend(side);
  for (let side = toPlay, passes = 0; passes < 2; side = other(side))
    passes = finish.defend(side) || finish.fill(side) ? 0 : passes + 1;
  return finish.moves;
}

/**
 * Plays the last moves on `board`, and drops from `dead` the stones that they take. A poor order of moves can cost
 * either side a point, so it tries several and keeps the one with the middle result.
 */
export function finishGame(board: TrialBoard, dead: Set<Point>, toPlay: Side): AddedMove[] {
  const random = randomNumbers();
  const tries = Array.from({ length: TRIES }, () =>
    board.trying(() => {
      const left = new Set(dead);
      const moves = finishOnce(board, left, toPlay, random);
      const regions = regionsOf(board, left);
      return { moves, lead: pointsOwnedBy(regions, BLACK).length - pointsOwnedBy(regions, WHITE).length };
    }),
  );
  const { moves } = tries.sort((a, b) => a.lead - b.lead)[TRIES >> 1];
  for (const { side, point, taken } of moves) {
    board.set(point, side);
    for (const stone of taken) {
      board.set(stone, EMPTY);
      dead.delete(stone);
    }
  }
  return moves;
}

import { allPoints, type BoardSize, columnOf, type Point, POINT_LIMIT, rowOf, STRIDE } from '../games/point';

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const EDGE = 3;
export type Side = typeof BLACK | typeof WHITE;
export const SIDES: readonly Side[] = [BLACK, WHITE];
export const other = (side: Side): Side => (3 - side) as Side;

export const STEPS = [-STRIDE, -1, 1, STRIDE];
export const DIAGONALS = [-STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1];
export const NO_POINT = 0;

const CELLS: Partial<Record<string, Side>> = { X: BLACK, O: WHITE };

/** A board on which to try many moves and take them back. Whatever the game's rules, it forbids only suicide and a simple ko. */
export class TrialBoard {
  readonly cells = new Uint8Array(POINT_LIMIT).fill(EDGE);
  readonly points: Point[];
  /** The stones that the last move took. */
  taken: Point[] = [];
  /** Where the next move may not be. */
  ko = NO_POINT;
  /** Pairs of a point and what it held. */
  private readonly log: number[] = [];
  private readonly seen = new Uint32Array(POINT_LIMIT);
  private readonly pending = new Int16Array(POINT_LIMIT);
  private visit = 0;

  /** `rows` are as in a `Position`. */
  constructor(size: BoardSize, rows: readonly string[]) {
    this.points = allPoints(size);
    for (const point of this.points) this.cells[point] = CELLS[rows[rowOf(point)][columnOf(point)]] ?? EMPTY;
  }

  /** Runs `trial`, and then takes back whatever it did. */
  trying<Result>(trial: () => Result): Result {
    const { ko, log } = this;
    const length = log.length;
    const result = trial();
    this.rewind(length);
    this.ko = ko;
    return result;
  }

  set(point: Point, cell: number): void {
    this.log.push(point, this.cells[point]);
    this.cells[point] = cell;
  }

  /** False, with no stone changed, if the move is illegal or `accepts` refuses the position after it. */
  play(side: Side, point: Point, accepts?: () => boolean): boolean {
    if (this.cells[point] !== EMPTY || point === this.ko) return false;
    const length = this.log.length;
    const taken: Point[] = (this.taken = []);
    this.set(point, side);
    for (const step of STEPS) {
      if (this.cells[point + step] !== other(side) || this.liberties(point + step, 1).length > 0) continue;
      for (const stone of this.chain(point + step)) {
        this.set(stone, EMPTY);
        taken.push(stone);
      }
    }
    if (this.liberties(point, 1).length === 0 || (accepts && !accepts())) {
      this.rewind(length);
      return false;
    }
    this.ko = taken.length === 1 && !this.touches(point, side) && this.isInAtari(point) ? taken[0] : NO_POINT;
    return true;
  }

  touches(point: Point, cell: number): boolean {
    const { cells } = this;
    return (
      cells[point - 1] === cell ||
      cells[point + 1] === cell ||
      cells[point - STRIDE] === cell ||
      cells[point + STRIDE] === cell
    );
  }

  isInAtari(stone: Point): boolean {
    return this.liberties(stone, 2).length === 1;
  }

  /** The liberties of the stone's chain, but no more than `limit`. */
  liberties(stone: Point, limit: number): Point[] {
    const { cells, seen, pending } = this;
    const visit = (seen[stone] = ++this.visit);
    const found: Point[] = [];
    pending[0] = stone;
    for (let at = 0, end = 1; at < end; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = pending[at] + STEPS[direction];
        if (seen[next] === visit) continue;
        seen[next] = visit;
        if (cells[next] === cells[stone]) pending[end++] = next;
        else if (cells[next] === EMPTY && found.push(next) === limit) return found;
      }
    }
    return found;
  }

  /** The stones that are solidly connected to this one. */
  chain(stone: Point): Point[] {
    return this.flood(stone, (point) => this.cells[point] === this.cells[stone]);
  }

  /** The points that `start` reaches through points that belong. `belongs` must not search the board itself. */
  flood(start: Point, belongs: (point: Point) => boolean): Point[] {
    const { cells, seen } = this;
    const visit = (seen[start] = ++this.visit);
    const found = [start];
    for (let at = 0; at < found.length; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = found[at] + STEPS[direction];
        if (seen[next] === visit || cells[next] === EDGE) continue;
        seen[next] = visit;
        if (belongs(next)) found.push(next);
      }
    }
    return found;
  }

  /** The connected sets of points of one kind. Points of kind 0 are left out. */
  partition(kindOf: (point: Point) => number): Point[][] {
    const done = new Uint8Array(POINT_LIMIT);
    const parts: Point[][] = [];
    for (const start of this.points) {
      const kind = done[start] ? 0 : kindOf(start);
      if (kind === 0) continue;
      const part = this.flood(start, (point) => kindOf(point) === kind);
      for (const point of part) done[point] = 1;
      parts.push(part);
    }
    return parts;
  }

  chains(): Point[][] {
    return this.partition((point) => this.cells[point]);
  }

  /** The moves that would take a chain next to the stone's chain. */
  counterCaptures(stone: Point): Point[] {
    const enemy = other(this.cells[stone] as Side);
    const moves: Point[] = [];
    for (const own of this.chain(stone)) {
      for (const step of STEPS) {
        if (this.cells[own + step] !== enemy) continue;
        const liberties = this.liberties(own + step, 2);
        if (liberties.length === 1 && !moves.includes(liberties[0])) moves.push(liberties[0]);
      }
    }
    return moves;
  }

  private rewind(length: number): void {
    const { log, cells } = this;
    while (log.length > length) {
      const cell = log.pop() as number;
      cells[log.pop() as Point] = cell;
    }
  }
}

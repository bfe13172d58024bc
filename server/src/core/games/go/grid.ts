import { type BoardSize, type Point, POINT_LIMIT, pointAt, STRIDE } from '../point';

export const enum Cell {
  Empty,
  Black,
  White,
  Border,
}

export const DIRECTIONS = [-STRIDE, -1, 1, STRIDE] as const;

// All grids share this scratch space, as allocating it for each game of a collection would be slow.
export const deadGroup = new Int16Array(POINT_LIMIT);
const visited = new Int32Array(POINT_LIMIT);
/** A point is visited in the present call if `visited` holds this number for it. */
let visit = 0;
/** The games of a collection mostly share a size, and copying an empty board is faster than laying one out. */
let empty = { columns: 0, rows: 0, cells: new Uint8Array() };

/** The stones of a Go board, in one array with a border, and a log to undo changes by. */
export class Grid {
  readonly cells: Uint8Array;
  /** Each entry is a point times 4, plus the cell that it held. */
  private readonly log: number[] = [];
  private logLength = 0;
  private readonly savedLengths: number[] = [];
  /** For each point, the period (between saves or restores) in which it was last logged. Once a period is enough. */
  private loggedIn: Int32Array | undefined;
  private period = 0;

  constructor({ columns, rows }: BoardSize) {
    if (columns !== empty.columns || rows !== empty.rows) {
      empty = { columns, rows, cells: new Uint8Array((rows + 2) * STRIDE).fill(Cell.Border) };
      for (let row = 0; row < rows; row++) empty.cells.fill(Cell.Empty, pointAt(0, row), pointAt(columns, row));
    }
    this.cells = empty.cells.slice();
  }

  set(point: Point, cell: Cell): void {
    const { loggedIn } = this;
    if (loggedIn !== undefined && loggedIn[point] !== this.period) {
      loggedIn[point] = this.period;
      this.log[this.logLength++] = point * 4 + this.cells[point];
    }
    this.cells[point] = cell;
  }

  save(): void {
    this.loggedIn ??= new Int32Array(this.cells.length);
    this.savedLengths.push(this.logLength);
    this.period++;
  }

  restore(): void {
    const length = this.savedLengths.pop() ?? 0;
    while (this.logLength > length) {
      const entry = this.log[--this.logLength];
      this.cells[entry >> 2] = entry & 3;
    }
    this.period++;
  }

  /** An empty cell is 0. Multiplying is faster than four comparisons, whose outcomes the processor cannot predict. */
  private hasLiberty(point: Point): boolean {
    const { cells } = this;
    return cells[point - STRIDE] * cells[point - 1] * cells[point + 1] * cells[point + STRIDE] === 0;
  }

  /** If the group at this stone has no liberty, gives its size and leaves its stones in `deadGroup`. Otherwise 0. */
  findDeadGroup(start: Point): number {
    if (this.hasLiberty(start)) return 0;
    const { cells } = this;
    const color = cells[start];
    if (++visit === 2 ** 30) {
      visited.fill(0);
      visit = 1;
    }
    let size = 1;
    deadGroup[0] = start;
    visited[start] = visit;
    for (let next = 0; next < size; next++) {
      for (let side = 0; side < 4; side++) {
        const neighbour = deadGroup[next] + DIRECTIONS[side];
        if (cells[neighbour] !== color || visited[neighbour] === visit) continue;
        if (this.hasLiberty(neighbour)) return 0;
        visited[neighbour] = visit;
        deadGroup[size++] = neighbour;
      }
    }
    return size;
  }
}

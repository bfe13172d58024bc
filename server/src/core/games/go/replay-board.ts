import { type Board, type Color, colorName, type Move, PASS, type Violation } from '../game-type';
import type { Marks } from '../marks';
import { type BoardSize, type Point, STRIDE } from '../point';
import { Cell, deadGroup, DIRECTIONS, Grid } from './grid';
import { starPoints } from './handicap';
import { PositionHistory } from './history';
import { GoNotation } from './notation';
import { type RuleSet, UNKNOWN_RULES } from './rules';

const NO_POINT = 0;
const cellOf = (color: Color): Cell => (color === 'B' ? Cell.Black : Cell.White);
const rivalOf = (cell: Cell): Cell => 3 - cell;

/**
 * The Go board that records are replayed on: fast, with packed points, and playing illegal moves too, as SGF demands.
 * `GoBoard` is the checked form of it for scripts.
 */
export class ReplayBoard implements Board {
  private readonly grid: Grid;
  private readonly history: PositionHistory | undefined;
  /**
   * A move can repeat a position only on a point from which a stone was once removed, so other moves skip the search
   * for a superko. A mark that outlives an undo only costs a needless search.
   */
  private readonly everEmptied: Uint8Array | undefined;
  private takenByBlack = 0;
  private takenByWhite = 0;
  private lastMove: Point = NO_POINT;
  private koPoint: Point = NO_POINT;
  private readonly saved: number[] = [];
  private savedLength = 0;

  constructor(
    readonly size: BoardSize,
    readonly rules: RuleSet = UNKNOWN_RULES,
    /** Hears of each stone that is placed or removed, but not of a `restore`. */
    private readonly onChange?: (point: Point, before: Cell, after: Cell) => void,
  ) {
    this.grid = new Grid(size);
    if (rules.ko === 'simple') return;
    this.history = new PositionHistory();
    this.everEmptied = new Uint8Array(this.grid.cells.length);
  }

  pieceAt(point: Point): string {
    return '.XO.'[this.grid.cells[point]];
  }

  captures(color: Color): number {
    return color === 'B' ? this.takenByBlack : this.takenByWhite;
  }

  marks(): Marks {
    return {
      star: starPoints(this.size),
      lastMove: this.pieceAt(this.lastMove) === '.' ? [] : [this.lastMove],
      ko: this.koPoint === NO_POINT ? [] : [this.koPoint],
    };
  }

  place(point: Point, color: Color | undefined): void {
    const cell = color ? cellOf(color) : Cell.Empty;
    if (this.grid.cells[point] === cell) return;
    this.set(point, cell);
    this.koPoint = this.lastMove = NO_POINT;
    this.history?.forget();
  }

  play(color: Color, move: Move): Violation | undefined {
    const { grid, history } = this;
    const { cells } = grid;
    const own = cellOf(color);
    const rival = rivalOf(own);
    const retakesKo = move === this.koPoint && cells[this.lastMove] === rival;
    history?.record(own);
    this.koPoint = NO_POINT;
    this.lastMove = move;
    if (move === PASS) {
      if (this.rules.ko === 'spight') history?.forget();
      return undefined;
    }

    const occupied = cells[move] !== Cell.Empty;
    this.set(move, own);
    // One bit for each kind of cell beside the move.
    const around =
      (1 << cells[move - STRIDE]) | (1 << cells[move - 1]) | (1 << cells[move + 1]) | (1 << cells[move + STRIDE]);
    const surrounded = (around & (1 << Cell.Empty)) === 0;
    let captured = 0;
    if (around & (1 << rival)) {
      if (cells[move - STRIDE] === rival) captured += this.capture(move - STRIDE);
      if (cells[move - 1] === rival) captured += this.capture(move - 1);
      if (cells[move + 1] === rival) captured += this.capture(move + 1);
      if (cells[move + STRIDE] === rival) captured += this.capture(move + STRIDE);
    }
    const lost = surrounded && captured === 0 ? this.capture(move) : 0;
    if (surrounded && captured === 1 && (around & (1 << own)) === 0) {
      for (const step of DIRECTIONS) if (cells[move + step] === Cell.Empty) this.koPoint = move + step;
    }

    if (occupied) return 'move-on-stone';
    if (lost > 0 && !this.allowsSuicideOf(lost)) return 'suicide';
    if (retakesKo && captured === 1) return 'ko-violation';
    return history !== undefined && this.movesSinceSame(move, rival) > 0 ? 'superko' : undefined;
  }

  /** `maySuicide` lifts the rule set's ban on suicide. */
  isLegal(color: Color, move: Move, maySuicide = false): boolean {
    if (this.isOutside(move)) return false;
    this.save();
    const violation = this.play(color, move);
    this.restore();
    return violation === undefined || (maySuicide && violation === 'suicide');
  }

  whyIllegal(color: Color, move: Move): string | undefined {
    if (this.isOutside(move)) return 'That point is off the board.';
    this.save();
    const violation = this.play(color, move);
    const reason = violation && this.explain(violation, color, move);
    this.restore();
    return reason;
  }

  explain(violation: Violation, color: Color, move: Move): string {
    const subject = `${colorName(color)} ${new GoNotation(this.size).pointName(move)}`;
    const rules = this.rules.name ? `the ${this.rules.name} rules` : 'most rules';
    if (violation === 'move-on-stone') return `${subject} is played on a stone; a move needs an empty point.`;
    if (violation === 'suicide')
      return `${subject} is suicide: it leaves its own stones without a liberty, which ${rules} forbid.`;
    if (violation === 'ko-violation') return `${subject} retakes the ko at once; a move elsewhere must come first.`;
    const cycle = this.movesSinceSame(move, rivalOf(cellOf(color)));
    return `${subject} repeats the position of ${cycle} moves before, which ${rules} forbid (${this.rules.ko} superko).`;
  }

  save(): void {
    const { saved } = this;
    this.grid.save();
    this.history?.save();
    saved[this.savedLength++] = this.takenByBlack;
    saved[this.savedLength++] = this.takenByWhite;
    saved[this.savedLength++] = this.lastMove;
    saved[this.savedLength++] = this.koPoint;
  }

  restore(): void {
    const { saved } = this;
    this.grid.restore();
    this.history?.restore();
    this.koPoint = saved[--this.savedLength];
    this.lastMove = saved[--this.savedLength];
    this.takenByWhite = saved[--this.savedLength];
    this.takenByBlack = saved[--this.savedLength];
  }

  private isOutside(move: Move): boolean {
    return move !== PASS && (this.grid.cells[move] ?? Cell.Border) === Cell.Border;
  }

  private set(point: Point, cell: Cell): void {
    const { history, everEmptied } = this;
    if (history !== undefined && everEmptied !== undefined) {
      const before = this.grid.cells[point];
      if (before !== Cell.Empty) {
        history.toggle(point, before);
        everEmptied[point] = 1;
      }
      if (cell !== Cell.Empty) history.toggle(point, cell);
    }
    this.onChange?.(point, this.grid.cells[point], cell);
    this.grid.set(point, cell);
  }

  /** Removes the group at this stone if it has no liberty, and returns its size. */
  private capture(stone: Point): number {
    const size = this.grid.findDeadGroup(stone);
    if (size === 0) return 0;
    if (this.grid.cells[stone] === Cell.White) this.takenByBlack += size;
    else this.takenByWhite += size;
    for (let index = 0; index < size; index++) this.set(deadGroup[index], Cell.Empty);
    return size;
  }

  private allowsSuicideOf(stones: number): boolean {
    return this.rules.suicide === 'always' || (this.rules.suicide === 'groups' && stones > 1);
  }

  private movesSinceSame(move: Move, toMove: Cell): number {
    if (!this.everEmptied?.[move]) return 0;
    return this.history?.movesSinceSame(this.rules.ko === 'situational' ? toMove : undefined) ?? 0;
  }
}

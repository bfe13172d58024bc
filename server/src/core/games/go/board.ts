import { SgfError } from '../../error';
import { type Board, type Color, type GameType, PASS } from '../game-type';
import { colorOfInput, type MoveInput, moveOfInput, type PointInput, pointOfInput } from '../input';
import { allPoints, type BoardSize, checkGoSize, columnOf, type Point, pointAt, rowOf } from '../point';
import { goType } from './type';
import { groupAt, neighboursOf } from './groups';
import { ReplayBoard } from './replay-board';
import { readRuleSet, type RuleSet, UNKNOWN_RULES } from './rules';

/** Connected stones of one colour. Points are names such as `Q16`, row by row from the top left. */
export interface GoGroup {
  color: Color;
  stones: string[];
  liberties: string[];
}

const COLORS: Partial<Record<string, Color>> = { X: 'B', O: 'W' };

/** A Go board to set up and play on, apart from any record. It takes only legal moves, of either side in any order. */
export class GoBoard {
  readonly size: Readonly<BoardSize>;
  readonly rules: RuleSet;
  private readonly notation: GameType;
  private board: ReplayBoard;
  private undoableSteps = 0;

  /** `rules` may be a text as RU has it. Throws for a size or a name of rules that does not exist. */
  constructor(size: number | BoardSize = 19, rules: string | RuleSet = UNKNOWN_RULES) {
    this.size = Object.freeze(typeof size === 'number' ? { columns: size, rows: size } : { ...size });
    checkGoSize(this.size);
    this.rules = typeof rules === 'string' ? readRuleSet(rules) : rules;
    if (typeof rules === 'string' && rules !== '' && !this.rules.name)
      throw new SgfError('wrong-value', `${JSON.stringify(rules)} is not a rule set that we know.`);
    this.notation = goType(this.size);
    this.board = new ReplayBoard(this.size, this.rules);
  }

  /** A board with these stones: rows from the top, of `X` for Black, `O` for White and `.`. */
  static fromRows(rows: readonly string[], rules?: string | RuleSet): GoBoard {
    const columns = rows[0]?.length ?? 0;
    if (!rows.every((row) => row.length === columns && /^[XO.]*$/.test(row)))
      throw new SgfError('wrong-value', 'Rows must have one length, and hold only "X", "O" and ".".');
    const made = new GoBoard({ columns, rows: rows.length }, rules);
    for (const point of allPoints(made.size)) made.board.place(point, COLORS[rows[rowOf(point)][columnOf(point)]]);
    return made;
  }

  /** @internal Takes over a board on which a record was replayed, with its prisoners, ko and history. */
  static continuing(replayed: Board): GoBoard {
    if (!(replayed instanceof ReplayBoard)) throw new SgfError('no-board', 'This is not a game of Go.');
    const made = new GoBoard(replayed.size, replayed.rules);
    made.board = replayed;
    return made;
  }

  /** The stones, as `fromRows` takes them. */
  rows(): string[] {
    const { columns, rows } = this.size;
    return Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => this.board.pieceAt(pointAt(column, row))).join(''),
    );
  }

  stoneAt(point: PointInput): Color | undefined {
    return this.colorAt(this.readPoint(point));
  }

  /** How many stones this side has taken. */
  captures(color: Color): number {
    return this.board.captures(color);
  }

  /** Where the last move took a ko, the point on which the other side may not take it back at once. */
  get ko(): string | undefined {
    return this.names(this.board.marks().ko ?? []).at(0);
  }

  neighboursOf(point: PointInput): string[] {
    return this.names(neighboursOf(this.readPoint(point), this.size));
  }

  /** Nothing on an empty point. */
  groupAt(point: PointInput): GoGroup | undefined {
    const start = this.readPoint(point);
    const color = this.colorAt(start);
    if (!color) return undefined;
    const { stones, liberties } = groupAt(this.board, this.size, start);
    return { color, stones: this.names(stones), liberties: this.names(liberties) };
  }

  groups(): GoGroup[] {
    const seen = new Set<string>();
    return this.names(allPoints(this.size)).flatMap((name) => {
      const group = seen.has(name) ? undefined : this.groupAt(name);
      for (const stone of group?.stones ?? []) seen.add(stone);
      return group ?? [];
    });
  }

  /** Setup: puts stones on these points, or with no colour empties them, and captures nothing. One `undo` reverts it. */
  place(color: Color | undefined, ...points: PointInput[]): void {
    const targets = points.map((point) => this.readPoint(point));
    this.board.save();
    this.undoableSteps++;
    for (const point of targets) this.board.place(point, color);
  }

  /** Plays on a point, or `pass`, and returns the stones that left the board. An illegal move throws and changes nothing. */
  play(color: Color, move: MoveInput): string[] {
    const { board, size } = this;
    const target = moveOfInput(this.notation, move);
    colorOfInput(color);
    const touched = target === PASS ? [] : neighboursOf(target, size).filter((point) => this.colorAt(point));
    const atRisk = new Set(touched.flatMap((point) => [...groupAt(board, size, point).stones]));
    if (target !== PASS) atRisk.add(target);
    board.save();
    const violation = board.play(color, target);
    if (violation) {
      const reason = board.explain(violation, color, target);
      board.restore();
      throw new SgfError(violation, reason);
    }
    this.undoableSteps++;
    return this.names([...atRisk].filter((point) => !this.colorAt(point)));
  }

  /** Takes back the last `play` or `place`. False if there is none. */
  undo(): boolean {
    if (this.undoableSteps === 0) return false;
    this.undoableSteps--;
    this.board.restore();
    return true;
  }

  /** The error that `play` would throw; nothing if the move is legal. */
  whyIllegal(color: Color, move: MoveInput): SgfError | undefined {
    try {
      this.play(color, move);
    } catch (error) {
      if (error instanceof SgfError) return error;
      throw error;
    }
    this.undo();
    return undefined;
  }

  /** The points on which this side may play. A pass is always legal, and is not listed. */
  legalMoves(color: Color): string[] {
    return this.names(allPoints(this.size).filter((point) => this.board.isLegal(color, point)));
  }

  private colorAt(point: Point): Color | undefined {
    return COLORS[this.board.pieceAt(point)];
  }

  private names(points: Iterable<Point>): string[] {
    return [...points].sort((a, b) => a - b).map((point) => this.notation.pointName(point));
  }

  private readPoint(input: PointInput): Point {
    return pointOfInput(this.notation, input);
  }
}

import type { Marks } from './marks';
import type { BoardSize, Point } from './point';

export type Color = 'B' | 'W';
export const opponent = (color: Color): Color => (color === 'B' ? 'W' : 'B');
export const colorName = (color: Color): string => (color === 'B' ? 'Black' : 'White');

/** A move as one integer, from 0 up; each game packs its own. A Go move is its point. */
export type Move = number;
export const PASS = 0;

/** What reading a point or a move gives when it fails. Both are negative. */
export const MALFORMED = -1;
export const OFF_BOARD = -2;

export type Violation = 'move-on-stone' | 'suicide' | 'ko-violation' | 'superko' | 'illegal-move';

export interface PlacedPiece {
  point: Point;
  /** A capital letter, whichever side it belongs to. */
  piece: string;
}

/** An end that the rules bring about. A draw has no winner. */
export interface Outcome {
  winner?: Color;
  reason: string;
}

/** A game's notation and rules, on a board of one size. */
export interface GameType {
  readonly id: 'go' | 'chess';
  readonly size: BoardSize;
  readonly firstPlayer: Color;
  /** What a point and a move look like, to follow "Expected" in a message. */
  readonly pointForm: string;
  readonly moveForm: string;

  /** Reads the strict SGF form in place, without making a substring. */
  readPoint(text: string, start: number, end: number): Point;
  readMove(text: string, start: number, end: number): Move;
  makePoint(point: Point): string;
  makeMove(move: Move): string;

  /** Points and moves as players write them: `Q16`, `pass`, `e2-e4`. */
  pointName(point: Point): string;
  moveName(move: Move): string;
  /** Negative if the name means no point, or no move, of this board. */
  readPointName(name: string): Point;
  readMoveName(name: string): Move;
  /** Where the move puts a stone or a piece; nothing for a pass. */
  targetOf(move: Move): Point | undefined;
  /** Where the piece comes from, in a game whose pieces move. */
  originOf?(move: Move): Point;
  /** The piece that a pawn becomes: `Q`, `R`, `B` or `N`. */
  promotionOf?(move: Move): string | undefined;
  /** A value of AB or AW that names its piece, such as `Ke1`. A plain point gives nothing. */
  readPiece?(raw: string): PlacedPiece | undefined;

  /** The starting position. `rules` is the text of RU. */
  newBoard(rules?: string): Board;
}

export interface Board {
  /** `X` and `O` for Go stones, a FEN letter for a chess piece, `.` for nothing. */
  pieceAt(point: Point): string;
  /** How many stones or pieces this side has taken. */
  captures(color: Color): number;
  /** The marks that follow from the position itself, such as the last move and a ko. */
  marks(): Marks;

  /** Setup: overwrites the point, or with no colour clears it, and captures nothing. */
  place(point: Point, color: Color | undefined, piece?: string): void;
  /** Plays the move, as SGF demands even of an illegal one, and says which rule it broke. */
  play(color: Color, move: Move): Violation | undefined;
  /** A sentence on the violation that `play` has just returned. */
  explain(violation: Violation, color: Color, move: Move): string;
  /** A sentence on why the move would be illegal; nothing if it is legal. Leaves the board as it is. */
  whyIllegal(color: Color, move: Move): string | undefined;

  /** Only for a game whose moves take two clicks, as in chess. Empty when it is not this side's turn. */
  legalMoves?(color: Color): Move[];
  /** What a legal move would do, such as `knight takes pawn, check`. */
  describeMove?(color: Color, move: Move): string | undefined;
  /** Reads a name whose meaning depends on the position, such as `Nf3`. Negative unless it means one legal move. */
  readShortMove?(color: Color, name: string): Move;
  /** The legal moves by such names, without the signs for check and promotion. */
  shortMoves?(color: Color): ReadonlyMap<string, Move>;
  /** Whether the position ends the game, with this side to move. */
  outcome?(toPlay: Color): Outcome | undefined;

  /** Each `restore` goes back to the latest `save` that has not been restored yet. */
  save(): void;
  restore(): void;
}

import type * as Library from 'chess.js';
import type { Color, Move } from '../game-type';
import { columnOf, type Point, pointAt, rowOf } from '../point';
import { packMove, readSquare, squareName } from './notation';

export type Kind = Library.PieceSymbol;

/** A move as chess.js generates it. Its squares are 16 times the row plus the column. */
export interface Ply {
  from: number;
  to: number;
  piece: Kind;
  captured?: Kind;
  promotion?: Kind;
}

/**
 * The members behind chess.js's `moves`, `move` and `undo`. Those spell out SAN and two FENs for every move, which
 * makes them many times slower than a search or a check of a collection can afford. The move counts in
 * test/unit/games/chess.test.ts fail if an upgrade changes these.
 */
interface Internals {
  _board: (Library.Piece | undefined)[];
  _hash: bigint;
  _halfMoves: number;
  _moves(options?: { legal?: boolean; square?: string }): Ply[];
  _makeMove(ply: Ply): void;
  _undoMove(): void;
  _isKingAttacked(color: Library.Color): boolean;
}

export const pointOfSquare = (square: number): Point => pointAt(square & 7, square >> 4);
export const moveOfPly = ({ from, to, promotion }: Ply): Move =>
  packMove(pointOfSquare(from), pointOfSquare(to), promotion);

const sideOf = (color: Color): Library.Color => (color === 'W' ? 'w' : 'b');

/** A chess position and the rules that lead on from it. This is the only file that knows chess.js. */
export class ChessRules {
  private readonly chess: Library.Chess;
  private readonly inner: Internals;

  /** Without a FEN, the starting position. A king may be missing, but no pawn may stand on its last rank. */
  constructor(fen?: string) {
    const { Chess } = require('chess.js') as typeof Library;
    this.chess = new Chess(fen, { skipValidation: true });
    this.inner = this.chess as unknown as Internals;
  }

  get fen(): string {
    return this.chess.fen();
  }

  get turn(): Color {
    return this.chess.turn() === 'w' ? 'W' : 'B';
  }

  /** Equal for positions that count as a repetition. */
  get hash(): bigint {
    return this.inner._hash;
  }

  /** Moves of either side since the last capture or pawn move. */
  get quietPlies(): number {
    return this.inner._halfMoves;
  }

  /** By the squares of `Ply`. */
  get squares(): readonly (Library.Piece | undefined)[] {
    return this.inner._board;
  }

  /** A FEN letter, or `.`. */
  pieceAt(point: Point): string {
    const piece = this.inner._board[rowOf(point) * 16 + columnOf(point)];
    return !piece ? '.' : piece.color === 'w' ? piece.type.toUpperCase() : piece.type;
  }

  /** Of the side to move, or of its piece on one point. */
  legalPlies(from?: Point): Ply[] {
    const square = from === undefined ? undefined : squareName(from);
    return this.inner._moves({ square }).filter(({ captured }) => captured !== 'k');
  }

  /** With those that leave the king in check. */
  candidatePlies(): Ply[] {
    return this.inner._moves({ legal: false }).filter(({ captured }) => captured !== 'k');
  }

  make(ply: Ply): void {
    this.inner._makeMove(ply);
  }

  unmake(): void {
    this.inner._undoMove();
  }

  inCheck(color: Color): boolean {
    return this.inner._isKingAttacked(sideOf(color));
  }

  kingOf(color: Color): Point[] {
    return this.chess.findPiece({ type: 'k', color: sideOf(color) }).map(readSquare);
  }

  lacksMatingMaterial(): boolean {
    return this.chess.isInsufficientMaterial();
  }

  /** The legal moves by their names in standard algebraic notation, without check signs. */
  movesBySan(): Map<string, Move> {
    return new Map(
      this.chess
        .moves({ verbose: true })
        .map(({ san, from, to, promotion }) => [
          san.replace(/[+#=]/g, ''),
          packMove(readSquare(from), readSquare(to), promotion),
        ]),
    );
  }
}

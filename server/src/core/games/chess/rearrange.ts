import type { Color } from '../game-type';
import { type Point, pointAt, rowOf } from '../point';
import { readSquare } from './notation';
import { ChessRules } from './rules';

/** Each castling right, with the squares of its king and its rook. */
const CASTLINGS = Object.entries({ K: ['e1', 'h1'], Q: ['e1', 'a1'], k: ['e8', 'h8'], q: ['e8', 'a8'] });
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];

export const colorOfPiece = (letter: string): Color | undefined =>
  letter === '.' ? undefined : letter < 'a' ? 'W' : 'B';
export const letterOf = (color: Color, piece: string): string =>
  color === 'W' ? piece.toUpperCase() : piece.toLowerCase();
export const lastRowOf = (color: Color): number => (color === 'W' ? 0 : 7);

/**
 * The position after changes that no rule allows: setup, an illegal move, a change of turn. `changes` holds FEN letters
 * or `.`. A side keeps one king, and a pawn on its last rank becomes a queen.
 */
export function rearranged(rules: ChessRules, changes: ReadonlyMap<Point, string>, turn: Color): ChessRules {
  const placed = [...changes.values()];
  const pieceAt = (point: Point): string => {
    const before = rules.pieceAt(point);
    const letter = changes.get(point) ?? (/k/i.test(before) && placed.includes(before) ? '.' : before);
    const color = colorOfPiece(letter);
    return color && /p/i.test(letter) && rowOf(point) === lastRowOf(color) ? letterOf(color, 'Q') : letter;
  };
  const rows = EIGHT.map((row) => EIGHT.map((column) => pieceAt(pointAt(column, row))).join(''));
  const placement = rows.join('/').replace(/\.+/g, (empty) => String(empty.length));

  // A king or a rook that is put on its first square counts as unmoved.
  const former = rules.fen.split(' ')[2];
  const rights = CASTLINGS.filter(([right, squares]) => {
    const points = squares.map(readSquare);
    const atHome = points.map(pieceAt).join('') === (right < 'a' ? 'KR' : 'kr');
    return atHome && (former.includes(right) || points.some((point) => changes.has(point)));
  });
  return new ChessRules(`${placement} ${turn.toLowerCase()} ${rights.map(([right]) => right).join('') || '-'} - 0 1`);
}

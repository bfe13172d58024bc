import { MALFORMED, type Move, OFF_BOARD, type PlacedPiece } from '../game-type';
import { columnOf, type Point, pointAt, rowOf } from '../point';

const PROMOTIONS = [undefined, 'Q', 'R', 'B', 'N'];
const POINT_BITS = 10;
const POINT_MASK = (1 << POINT_BITS) - 1;

const SQUARE = /^[a-z]\d$/;
const MOVE = /^([a-z]\d)-?([a-z]\d)([QRBNqrbn]?)$/;
/** What people type for a move: any case, a capture or check sign, `=Q`. */
const LOOSE_MOVE = /^[kqrbn]?([a-z]\d)\s*[-–x:]?\s*([a-z]\d)[\s=]*([qrbn]?)[+#]?$/;

export const packMove = (from: Point, to: Point, promotion?: string): Move =>
  from | (to << POINT_BITS) | (PROMOTIONS.indexOf(promotion?.toUpperCase()) << (2 * POINT_BITS));
export const originOf = (move: Move): Point => move & POINT_MASK;
export const targetOf = (move: Move): Point => (move >> POINT_BITS) & POINT_MASK;
export const promotionOf = (move: Move): string | undefined => PROMOTIONS[move >> (2 * POINT_BITS)];

export const squareName = (point: Point): string => `${'abcdefgh'[columnOf(point)]}${8 - rowOf(point)}`;

export const moveName = (move: Move): string =>
  `${squareName(originOf(move))}-${squareName(targetOf(move))}${promotionOf(move) ?? ''}`;

export function readSquare(text: string): Point {
  if (!SQUARE.test(text)) return MALFORMED;
  const column = text.charCodeAt(0) - 'a'.charCodeAt(0);
  const row = 8 - Number(text[1]);
  return column < 8 && row >= 0 && row < 8 ? pointAt(column, row) : OFF_BOARD;
}

function moveOfMatch(match: RegExpExecArray | null): Move {
  if (!match) return MALFORMED;
  const [from, to] = [readSquare(match[1]), readSquare(match[2])];
  return from < 0 || to < 0 ? OFF_BOARD : packMove(from, to, match[3] || undefined);
}

export const readMove = (text: string): Move => moveOfMatch(MOVE.exec(text));
export const readLooseMove = (text: string): Move => moveOfMatch(LOOSE_MOVE.exec(text.toLowerCase()));

export function readPiece(raw: string): PlacedPiece | undefined {
  const point = /^[KQRBNP]/.test(raw) ? readSquare(raw.slice(1)) : MALFORMED;
  return point < 0 ? undefined : { point, piece: raw[0] };
}

import { type Color, colorName, type Move, opponent } from '../game-type';
import { columnOf, rowOf } from '../point';
import { moveName, originOf, promotionOf, squareName, targetOf } from './notation';
import { colorOfPiece, lastRowOf } from './rearrange';
import { type ChessRules, moveOfPly, type Ply, pointOfSquare } from './rules';

const NAMES: Record<string, string> = { p: 'pawn', n: 'knight', b: 'bishop', r: 'rook', q: 'queen', k: 'king' };
const nameOf = (letter: string): string => NAMES[letter.toLowerCase()];

/** Why a move of the side to move is not among the legal ones, as the end of a sentence. */
export function faultOf(rules: ChessRules, color: Color, move: Move): string {
  const [from, to] = [originOf(move), targetOf(move)];
  const piece = rules.pieceAt(from);
  const name = nameOf(piece);
  if (piece === '.') return `there is no piece on ${squareName(from)}`;
  if (colorOfPiece(piece) !== color) return `the ${name} on ${squareName(from)} is ${colorName(opponent(color))}'s`;
  if (from === to) return `the ${name} must leave its square`;

  const target = rules.pieceAt(to);
  if (colorOfPiece(target) === color) return `its own ${nameOf(target)} stands on ${squareName(to)}`;
  if (nameOf(target) === 'king') return 'a king is never captured';

  const alike = rules
    .candidatePlies()
    .filter((ply) => pointOfSquare(ply.from) === from && pointOfSquare(ply.to) === to);
  if (alike.some((ply) => moveOfPly(ply) === move))
    return rules.inCheck(color) ? 'it leaves the king in check' : 'it puts the king in check';
  if (alike.length > 0) {
    return promotionOf(move)
      ? 'only a pawn that reaches the last rank is promoted'
      : `the pawn must be promoted, as in ${moveName(move)}Q`;
  }
  const alongHomeRow = rowOf(from) === lastRowOf(opponent(color)) && rowOf(to) === rowOf(from);
  if (name === 'king' && alongHomeRow && columnOf(from) === 4 && Math.abs(to - from) === 2)
    return 'castling needs an unmoved king and rook, nothing between them, and no check on the way of the king';
  return `the ${name} on ${squareName(from)} cannot reach ${squareName(to)}`;
}

/** A legal move in words. */
export function describePly(rules: ChessRules, ply: Ply): string {
  const { from, to, piece, captured, promotion } = ply;
  let action = nameOf(piece);
  if (piece === 'k' && Math.abs(to - from) === 2) action = `castles ${to > from ? 'kingside' : 'queenside'}`;
  if (captured) action += ` takes ${nameOf(captured)}${rules.squares[to] ? '' : ' en passant'}`;
  if (promotion) action += `${captured ? ' and' : ''} becomes a ${nameOf(promotion)}`;
  rules.make(ply);
  if (rules.inCheck(rules.turn)) action += rules.legalPlies().length > 0 ? ', check' : ', checkmate';
  rules.unmake();
  return action;
}

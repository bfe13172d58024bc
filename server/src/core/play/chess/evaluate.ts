import type { ChessRules, Kind } from '../../games/chess/rules';

/** In hundredths of a pawn. */
export const VALUES: Record<Kind, number> = { p: 100, n: 320, b: 330, r: 500, q: 900, k: 0 };

/** What a step towards the centre is worth. */
const CENTRE_BONUS: Record<Kind, number> = { p: 2, n: 8, b: 5, r: 1, q: 1, k: 0 };
/** By the ranks that a pawn has advanced. */
const PAWN_BONUS = [0, 0, 4, 10, 20, 40, 70, 0];
/** With less material than this on the board, the kings come out. */
const ENDGAME = 3000;

const fromEdge = (line: number): number => Math.min(line, 7 - line);
const centrality = (square: number): number => fromEdge(square & 7) + fromEdge(square >> 4);
const distance = (a: number, b: number): number => Math.abs((a & 7) - (b & 7)) + Math.abs((a >> 4) - (b >> 4));

/** How good the position is for the side to move. */
export function evaluate({ squares, turn }: ChessRules): number {
  const material = { w: 0, b: 0 };
  const kings = { w: 0, b: 0 };
  let score = 0;
  for (let square = 0; square < 128; square += (square & 7) === 7 ? 9 : 1) {
    const piece = squares[square];
    if (piece === undefined) continue;
    const { type, color } = piece;
    let bonus = CENTRE_BONUS[type] * centrality(square);
    if (type === 'p') bonus += PAWN_BONUS[color === 'w' ? 7 - (square >> 4) : square >> 4];
    if (type === 'k') kings[color] = square;
    material[color] += VALUES[type];
    score += color === 'w' ? bonus : -bonus;
  }
  const lead = material.w - material.b;
  const endgame = material.w + material.b < ENDGAME || Math.min(material.w, material.b) < VALUES.r;
  score += lead + (endgame ? 10 : -12) * (centrality(kings.w) - centrality(kings.b));
  // A mate needs the winner's king near, and lies too far ahead for the search to lead it there.
  if (endgame) score -= Math.sign(lead) * 6 * distance(kings.w, kings.b);
  return turn === 'W' ? score : -score;
}

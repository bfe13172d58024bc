// The built-in chess player against random moves, with each colour in turn. It fails below 19 wins in 20.
//
//   npm run bench:minimax -- [SECONDS_A_MOVE]
import { chessType } from '../../server/src/core/games/chess/type';
import { type Color, colorName, opponent } from '../../server/src/core/games/game-type';
import { Minimax } from '../../server/src/core/play/chess/minimax';

const GAMES = 20;
const WINS_NEEDED = 19;
const seconds = Number(process.argv[2] ?? 0.05);

let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

async function playOne(side: Color) {
  const board = chessType.newBoard();
  const minimax = new Minimax(seconds, random);
  for (let color: Color = 'W', plies = 0; ; color = opponent(color), plies++) {
    const outcome = board.outcome!(color);
    if (outcome) return { ...outcome, moves: Math.ceil(plies / 2) };
    const moves = board.legalMoves!(color);
    const move =
      color === side
        ? await minimax.choose({ board, color }, new AbortController().signal)
        : moves[Math.floor(random() * moves.length)];
    if (board.play(color, move)) throw new Error(`${chessType.moveName(move)} is illegal.`);
  }
}

async function main() {
  let wins = 0;
  for (let game = 0; game < GAMES; game++) {
    const side = game % 2 === 0 ? 'W' : 'B';
    const { winner, reason, moves } = await playOne(side);
    if (winner === side) wins++;
    const verdict = winner === side ? 'won' : winner ? 'lost' : 'drew';
    console.log(`As ${colorName(side)}: ${verdict} by ${reason} in ${moves} moves`);
  }
  console.log(`Minimax won ${wins} of ${GAMES} games against random moves, at ${seconds} s a move.`);
  if (wins < WINS_NEEDED) process.exitCode = 1;
}

void main();

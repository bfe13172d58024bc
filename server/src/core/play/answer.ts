import { type Move, OFF_BOARD } from '../games/game';
import { quote } from '../properties/text';
import type { Answer } from './roles';
import type { Turn } from './turn';

function readAnswer({ game, board, color }: Turn, answer: Answer): Move {
  // By way of its name, so that a number that is no move of this board is caught too.
  if (typeof answer === 'number') return game.readMoveName(game.moveName(answer));
  const short = board.readShortMove?.(color, answer.trim());
  return short !== undefined && short >= 0 ? short : game.readMoveName(answer.trim());
}

/** The legal move that the answer stands for, or a sentence on why there is none. */
export function judge(turn: Turn, answer: Answer): { move: Move } | { refusal: string } {
  const { game, board, color } = turn;
  const move = readAnswer(turn, answer);
  const name = quote(String(answer).trim());
  if (move === OFF_BOARD) return { refusal: `${name} is off the ${game.size.columns}x${game.size.rows} board.` };
  if (move < 0) {
    const forms = game.id === 'go' ? 'a point such as D4 (there is no column I), pass' : game.moveForm;
    return { refusal: `${name} is not a valid move. Expected ${forms}, or resign.` };
  }
  const refusal = board.whyIllegal(color, move);
  return refusal ? { refusal } : { move };
}

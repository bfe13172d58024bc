import { type Move, OFF_BOARD } from '../games/game-type';
import { quote } from '../properties/text';
import type { Answer } from './roles';
import type { Turn } from './turn';

function readAnswer({ gameType, board, color }: Turn, answer: Answer): Move {
  // By way of its name, so that a number that is no move of this board is caught too.
  if (typeof answer === 'number') return gameType.readMoveName(gameType.moveName(answer));
  const short = board.readShortMove?.(color, answer.trim());
  return short !== undefined && short >= 0 ? short : gameType.readMoveName(answer.trim());
}

/** The legal move that the answer stands for, or a sentence on why there is none. */
export function judge(turn: Turn, answer: Answer): { move: Move } | { refusal: string } {
  const { gameType, board, color } = turn;
  const move = readAnswer(turn, answer);
  const name = quote(String(answer).trim());
  if (move === OFF_BOARD)
    return { refusal: `${name} is off the ${gameType.size.columns}x${gameType.size.rows} board.` };
  if (move < 0) {
    const forms = gameType.id === 'go' ? 'a point such as D4 (there is no column I), pass' : gameType.moveForm;
    return { refusal: `${name} is not a valid move. Expected ${forms}, or resign.` };
  }
  const refusal = board.whyIllegal(color, move);
  return refusal ? { refusal } : { move };
}

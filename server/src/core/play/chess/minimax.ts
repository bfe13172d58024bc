import type { ChessBoard } from '../../games/chess/board';
import { moveOfPly } from '../../games/chess/rules';
import { colorName, type Move } from '../../games/game-type';
import type { Computer } from '../roles';
import type { Turn } from '../turn';
import { AlphaBeta } from './alpha-beta';

const SLICE_MS = 5;

/** The built-in chess player. It thinks in short slices, between which the process serves other work. */
export class Minimax implements Computer {
  constructor(
    private readonly seconds: number,
    private readonly random = Math.random,
  ) {}

  async choose({ board, color }: Pick<Turn, 'board' | 'color'>, signal: AbortSignal): Promise<Move> {
    const { rules, earlier } = (board as ChessBoard).snapshot(color);
    const search = new AlphaBeta(rules, earlier, this.random);
    if (!search.best || board.whyIllegal(color, moveOfPly(search.best)))
      throw new Error(`${colorName(color)} is to play here, but by the rules of chess it has no move.`);
    const steps = search.run();
    const deadline = performance.now() + this.seconds * 1000;
    for (let done = false; !done && performance.now() < deadline;) {
      const pause = Math.min(performance.now() + SLICE_MS, deadline);
      do done = steps.next().done === true;
      while (!done && performance.now() < pause);
      await new Promise((resume) => setTimeout(resume));
      signal.throwIfAborted();
    }
    return moveOfPly(search.best);
  }
}

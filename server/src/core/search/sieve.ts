import { columnOf, rowOf } from '../games/point';
import { type Placement, stoneIndex } from './placements';
import type { Segment } from './segment';
import { addsStone, pointOfStep, WHITE } from './steps';

type Board = Segment['boards'][number];

/** Knows which games ever had each stone, a bit a game. That rules out most placements, for 32 games at once. */
export class Sieve {
  private readonly words: number;
  /** For each stone, `words` words. */
  private readonly held: Int32Array;

  constructor(
    { steps, starts }: Segment,
    private readonly board: Board,
  ) {
    const { size, games } = board;
    const words = (this.words = Math.ceil(games.length / 32));
    const held = (this.held = new Int32Array(size.columns * size.rows * 2 * words));
    games.forEach((game, bit) => {
      for (let at = starts[game], end = starts[game + 1]; at < end; at++) {
        const step = steps[at];
        if (!addsStone(step)) continue;
        const point = pointOfStep(step);
        held[stoneIndex(size, columnOf(point), rowOf(point), step & WHITE) * words + (bit >> 5)] |= 1 << (bit & 31);
      }
    });
  }

  /** Visits each game that had all the stones of a placement, though perhaps not at one time. */
  forEachCandidate(placements: readonly Placement[], visit: (game: number, placement: Placement) => void): void {
    const { held, words } = this;
    const { games } = this.board;
    for (let word = 0; word < words; word++) {
      const everyGame = -1 >>> Math.max((word + 1) * 32 - games.length, 0);
      for (const placement of placements) {
        const { stones, firstStone } = placement;
        let bits = everyGame | 0;
        for (let index = 0; index < stones.length && bits !== 0; index++)
          bits &= held[(firstStone + stones[index]) * words + word];
        for (; bits !== 0; bits &= bits - 1) visit(games[word * 32 + 31 - Math.clz32(bits & -bits)], placement);
      }
    }
  }
}

const sieves = new WeakMap<Board, Sieve>();

/** Made on first use, as a list of games needs none. */
export function sieveOf(segment: Segment, board: Board): Sieve {
  let sieve = sieves.get(board);
  if (!sieve) sieves.set(board, (sieve = new Sieve(segment, board)));
  return sieve;
}

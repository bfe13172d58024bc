import { columnOf, rowOf } from '../games/point';
import { type Placement, stoneIndex } from './placements';
import { type Segment, SEGMENT_GAMES } from './segment';
import { addsStone, pointOfStep, Tag } from './steps';

type Board = Segment['boards'][number];

/** For each game of a segment, the placements that are worth a replay. */
export class Candidates {
  isEmpty = true;
  readonly counts = new Int32Array(SEGMENT_GAMES);
  /** The lists are used again, so only the first `counts[game]` of each hold. */
  readonly placements: Placement[][] = [];

  add(game: number, placement: Placement): void {
    while (this.placements.length <= game) this.placements.push([]);
    this.placements[game][this.counts[game]++] = placement;
    this.isEmpty = false;
  }

  clear(): void {
    this.counts.fill(0);
    this.isEmpty = true;
  }
}

/** Scratch space of `sift`. */
const gamesLeft = new Int32Array(SEGMENT_GAMES / 32);

/** Knows which games ever had each stone, a bit a game. That rules out most placements, for 32 games at once. */
export class Sieve {
  private readonly words: number;
  /** For each stone, `words` words. */
  private readonly held: Int32Array;

  constructor(
    { steps, starts }: Segment,
    private readonly board: Board,
    mostStones: number,
  ) {
    const { size, games } = board;
    const words = (this.words = Math.ceil(games.length / 32));
    const held = (this.held = new Int32Array(size.columns * size.rows * 2 * words));
    games.forEach((game, bit) => {
      for (let at = starts[game], end = starts[game + 1], staying = 0; at < end; at++) {
        const step = steps[at];
        if (!addsStone(step)) continue;
        if (step & Tag.Stays && ++staying > mostStones) break;
        const point = pointOfStep(step);
        held[stoneIndex(size, columnOf(point), rowOf(point), step & Tag.White) * words + (bit >> 5)] |= 1 << (bit & 31);
      }
    });
  }

  /** Adds each placement to the games that had all its stones, though perhaps not at one time. */
  sift(placements: readonly Placement[], candidates: Candidates): void {
    const { held, words } = this;
    const { games } = this.board;
    const left = gamesLeft;
    for (const placement of placements) {
      const { stones, firstStone } = placement;
      for (let word = 0; word < words; word++) left[word] = -1;
      left[words - 1] >>>= words * 32 - games.length;
      let any = -1;
      for (let index = 0; index < stones.length && any !== 0; index++) {
        const start = (firstStone + stones[index]) * words;
        any = 0;
        for (let word = 0; word < words; word++) any |= left[word] &= held[start + word];
      }
      for (let word = 0; word < words && any !== 0; word++) {
        for (let bits = left[word]; bits !== 0; bits &= bits - 1)
          candidates.add(games[word * 32 + 31 - Math.clz32(bits & -bits)], placement);
      }
    }
  }
}

/** A pattern of the whole board with few stones can only appear early, so a sieve of the openings lets less through. */
const OPENINGS = [6, 48];
const sieves = new WeakMap<Board, Map<number, Sieve>>();

/** For the positions that have no more than `mostStones`. It is made on first use, as a list of games needs none. */
export function sieveOf(segment: Segment, board: Board, mostStones: number): Sieve {
  const limit = OPENINGS.find((stones) => stones >= mostStones) ?? Infinity;
  let known = sieves.get(board);
  if (!known) sieves.set(board, (known = new Map()));
  let sieve = known.get(limit);
  if (!sieve) known.set(limit, (sieve = new Sieve(segment, board, limit)));
  return sieve;
}

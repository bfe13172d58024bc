import type { ChessRules, Ply } from '../../games/chess/rules';
import { evaluate, VALUES } from './evaluate';

const MATE = 100_000;
const MAX_DEPTH = 32;
/** How far past its depth the search follows captures and checks. */
const MAX_EXTRA_DEPTH = 6;
const NODES_PER_PAUSE = 16;

/** Yields often, so that its caller can pause it or give it up. */
type Steps<Result> = Generator<void, Result>;

const gainOf = ({ captured, promotion }: Ply): number =>
  (captured ? VALUES[captured] : 0) + (promotion ? VALUES[promotion] : 0);

/** Minimax with alpha-beta pruning, one level deeper each time round. */
export class AlphaBeta {
  /** The best move so far. There is none only if there is no legal move. */
  best: Ply | undefined;
  private readonly plies: Ply[];
  private readonly seen: Set<bigint>;
  /** How often each quiet move has refuted a line, by its two squares. */
  private readonly refutations = new Int32Array(128 * 128);
  private nodes = 0;

  /** It moves around in `rules`. Of moves that are equally good, `random` picks one. */
  constructor(
    private readonly rules: ChessRules,
    earlier: bigint[],
    random: () => number,
  ) {
    this.seen = new Set([...earlier, rules.hash]);
    const shuffled = rules.legalPlies().map((ply) => ({ ply, rank: gainOf(ply) + random() }));
    this.plies = shuffled.sort((a, b) => b.rank - a.rank).map(({ ply }) => ply);
    this.best = this.plies[0];
  }

  /** Ends by itself once deeper thought can change nothing. */
  *run(): Steps<void> {
    const { rules, plies } = this;
    for (let depth = 1; depth <= MAX_DEPTH && plies.length > 1; depth++) {
      let alpha = -Infinity;
      for (const [index, ply] of [...plies].entries()) {
        rules.make(ply);
        const score = -(yield* this.score(depth - 1, 1, -Infinity, -alpha));
        rules.unmake();
        if (score <= alpha) continue;
        alpha = score;
        // The former best goes first, so even a round that is cut short can only improve on it.
        plies.unshift(...plies.splice(index, 1));
        this.best = ply;
      }
      if (Math.abs(alpha) >= MATE - depth) return;
    }
  }

  /** For the side to move, `height` moves below the root. */
  private *score(depth: number, height: number, alpha: number, beta: number): Steps<number> {
    const { rules, seen } = this;
    const { hash, turn } = rules;
    if (++this.nodes % NODES_PER_PAUSE === 0) yield;
    if (seen.has(hash) || rules.quietPlies > 100) return 0;
    if (depth <= -MAX_EXTRA_DEPTH) return evaluate(rules);

    // At the horizon a side may stand still rather than capture, unless it is in check.
    const inCheck = rules.inCheck(turn);
    const capturesOnly = depth <= 0 && !inCheck;
    const standing = capturesOnly ? evaluate(rules) : -Infinity;
    if (standing >= beta) return standing;
    if (depth > 0 && rules.lacksMatingMaterial()) return 0;
    let plies = rules.candidatePlies();
    if (capturesOnly) plies = plies.filter((ply) => gainOf(ply) > Math.max(0, alpha - standing - 2 * VALUES.p));

    let best = standing;
    seen.add(hash);
    for (const ply of plies.sort((a, b) => this.promiseOf(b) - this.promiseOf(a))) {
      rules.make(ply);
      if (!rules.inCheck(turn))
        best = Math.max(best, -(yield* this.score(depth - 1, height + 1, -beta, -Math.max(alpha, best))));
      rules.unmake();
      if (best < beta) continue;
      if (depth > 0) this.refutations[ply.from * 128 + ply.to] += depth * depth;
      break;
    }
    seen.delete(hash);
    if (best > -Infinity) return best;
    return inCheck ? height - MATE : 0;
  }

  /** Pruning works best when good moves come first: large captures by small pieces, then earlier refutations. */
  private promiseOf(ply: Ply): number {
    const gain = gainOf(ply);
    return gain > 0 ? 2 ** 31 + 10 * gain - VALUES[ply.piece] : this.refutations[ply.from * 128 + ply.to];
  }
}

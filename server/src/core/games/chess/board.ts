import { type Board, type Color, colorName, MALFORMED, type Move, opponent, type Outcome, PASS } from '../game-type';
import type { Marks } from '../marks';
import type { Point } from '../point';
import { describePly, faultOf } from './explain';
import { moveName, originOf, promotionOf, targetOf } from './notation';
import { colorOfPiece, letterOf, rearranged } from './rearrange';
import { ChessRules, moveOfPly, type Ply } from './rules';

/** The positions since the last capture, pawn move or setup, latest first. */
interface EarlierPosition {
  hash: bigint;
  earlier: EarlierPosition | undefined;
}

/** What a FEN does not hold. It is replaced rather than changed, so `save` need not copy it. */
interface BoardState {
  taken: Record<Color, number>;
  lastMove?: Move;
  history?: EarlierPosition;
  /** After setup either side may move. */
  eitherSide?: boolean;
  /** After an illegal move nobody knows the true position, so later moves are played but not judged. */
  doubtful?: boolean;
}

const FIFTY_MOVES = 100;

export class ChessBoard implements Board {
  private rules = new ChessRules();
  private state: BoardState = { taken: { B: 0, W: 0 } };
  private lastFault = '';
  private readonly saved: [string, BoardState][] = [];

  pieceAt(point: Point): string {
    return this.rules.pieceAt(point);
  }

  captures(color: Color): number {
    return this.state.taken[color];
  }

  /** The last move is marked on both of its squares. */
  marks(): Marks {
    const { rules, state } = this;
    return {
      lastMove: state.lastMove ? [originOf(state.lastMove), targetOf(state.lastMove)] : [],
      check: (['B', 'W'] as const).flatMap((color) => (rules.inCheck(color) ? rules.kingOf(color) : [])),
    };
  }

  place(point: Point, color: Color | undefined, piece = 'P'): void {
    const letter = color ? letterOf(color, piece) : '.';
    if (letter === this.pieceAt(point)) return;
    this.rules = rearranged(this.rules, new Map([[point, letter]]), this.rules.turn);
    this.state = { taken: this.state.taken, eitherSide: true, doubtful: this.state.doubtful };
  }

  play(color: Color, move: Move): 'illegal-move' | undefined {
    const { taken, history, doubtful } = this.state;
    const inTurn = this.mayMove(color);
    const rules = this.rulesFor(color);
    const ply = this.find(rules, move);
    const legal = inTurn && ply !== undefined;
    if (!legal) this.lastFault = this.whyIllegal(color, move) ?? '';
    const captures = ply ? ply.captured !== undefined : this.forcedCapture(color, move);
    const { hash } = rules;
    if (ply) rules.make(ply);
    this.rules = ply ? rules : this.forced(color, move);
    this.state = {
      taken: captures ? { ...taken, [color]: taken[color] + 1 } : taken,
      lastMove: move,
      history: this.rules.quietPlies > 0 ? { hash, earlier: history } : undefined,
      doubtful: doubtful || !legal,
    };
    return legal || doubtful ? undefined : 'illegal-move';
  }

  explain(): string {
    return this.lastFault;
  }

  whyIllegal(color: Color, move: Move): string | undefined {
    if (move === PASS) return 'Chess has no pass.';
    const subject = `${colorName(color)} ${moveName(move)} is illegal`;
    if (!this.mayMove(color)) return `${subject}: it is ${colorName(opponent(color))}'s turn.`;
    const rules = this.rulesFor(color);
    return this.find(rules, move) ? undefined : `${subject}: ${faultOf(rules, color, move)}.`;
  }

  legalMoves(color: Color): Move[] {
    return this.mayMove(color) ? this.rulesFor(color).legalPlies().map(moveOfPly) : [];
  }

  describeMove(color: Color, move: Move): string | undefined {
    const rules = this.rulesFor(color);
    const ply = this.find(rules, move);
    return ply && describePly(rules, ply);
  }

  readShortMove(color: Color, name: string): Move {
    const san = name.replace(/[+#=]/g, '').replace(/^[0o](-[0o]){1,2}$/, (castling) => castling.replace(/[0o]/g, 'O'));
    return this.rulesFor(color).movesBySan().get(san) ?? MALFORMED;
  }

  shortMoves(color: Color): ReadonlyMap<string, Move> {
    return this.mayMove(color) ? this.rulesFor(color).movesBySan() : new Map();
  }

  outcome(toPlay: Color): Outcome | undefined {
    const rules = this.rulesFor(toPlay);
    if (rules.legalPlies().length === 0)
      return rules.inCheck(toPlay) ? { winner: opponent(toPlay), reason: 'checkmate' } : { reason: 'stalemate' };
    if (rules.lacksMatingMaterial()) return { reason: 'insufficient material' };
    if (rules.quietPlies >= FIFTY_MOVES) return { reason: 'the fifty-move rule' };
    const repeats = this.earlierHashes().filter((hash) => hash === rules.hash).length;
    return repeats >= 2 ? { reason: 'threefold repetition' } : undefined;
  }

  /** A copy of the position for a search to move around in, and the earlier ones that it could repeat. */
  snapshot(toPlay: Color): { rules: ChessRules; earlier: bigint[] } {
    return { rules: new ChessRules(this.rulesFor(toPlay).fen), earlier: this.earlierHashes() };
  }

  save(): void {
    this.saved.push([this.rules.fen, this.state]);
  }

  restore(): void {
    const [[fen, state]] = this.saved.splice(-1);
    this.rules = new ChessRules(fen);
    this.state = state;
  }

  private earlierHashes(): bigint[] {
    const hashes: bigint[] = [];
    for (let step = this.state.history; step; step = step.earlier) hashes.push(step.hash);
    return hashes;
  }

  private mayMove(color: Color): boolean {
    return color === this.rules.turn || this.state.eitherSide === true;
  }

  private rulesFor(color: Color): ChessRules {
    return color === this.rules.turn ? this.rules : rearranged(this.rules, new Map(), color);
  }

  private find(rules: ChessRules, move: Move): Ply | undefined {
    return move === PASS ? undefined : rules.legalPlies(originOf(move)).find((ply) => moveOfPly(ply) === move);
  }

  private forcedCapture(color: Color, move: Move): boolean {
    const colorAt = (point: Point): Color | undefined => colorOfPiece(this.pieceAt(point));
    return move !== PASS && colorAt(originOf(move)) === color && colorAt(targetOf(move)) === opponent(color);
  }

  /** Plays an illegal move: whatever stands on its first square goes to its second. */
  private forced(color: Color, move: Move): ChessRules {
    const piece = move === PASS ? '.' : this.pieceAt(originOf(move));
    const changes = new Map<Point, string>();
    if (piece !== '.') {
      const promotion = piece === letterOf(color, 'P') && promotionOf(move);
      changes.set(originOf(move), '.').set(targetOf(move), promotion ? letterOf(color, promotion) : piece);
    }
    return rearranged(this.rules, changes, opponent(color));
  }
}

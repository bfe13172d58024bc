import type { Move, Violation } from '../../games/game-type';
import type { NodeId } from '../../syntax/tree';

/** A streak is broken by this many legal moves in a row. */
const GAP = 20;
/** With this many illegal moves on one line, a streak counts as one fault. */
const GARBLED_LENGTH = 3;

export interface IllegalMove {
  node: NodeId;
  move: Move;
  violation: Violation;
  explanation: string;
}

/** Illegal moves close together. It branches with the variations. */
export interface Streak {
  /** In file order. Only the first few of each line are kept. */
  moves: IllegalMove[];
  count: number;
  isGarbled: boolean;
}

/** The latest illegal move of a line. */
export interface StreakEnd {
  streak: Streak;
  /** How many of the streak's moves are on this line. */
  length: number;
  /** How many moves the line had by then. */
  played: number;
}

/** After these the board is no longer that of the real game. A ko or a suicide may only be a matter of rules. */
const spoilsBoard = (violation: Violation): boolean => violation === 'move-on-stone' || violation === 'illegal-move';

const isOpen = (end: StreakEnd | undefined, played: number): end is StreakEnd =>
  end !== undefined && played - end.played <= GAP;

/** One lost move, or a tail from another game, makes many later moves illegal. This gathers them, to be reported once. */
export class Streaks {
  readonly all: Streak[] = [];
  /** Of the present line. */
  end: StreakEnd | undefined;

  isGarbledAt(played: number): boolean {
    return isOpen(this.end, played) && this.end.length >= GARBLED_LENGTH;
  }

  /** Returns false for a move that neither starts a streak nor continues one. */
  add(violation: Violation, played: number, describe: () => IllegalMove): boolean {
    const before = isOpen(this.end, played) ? this.end : undefined;
    if (!before && !spoilsBoard(violation)) return false;
    const streak = before?.streak ?? { moves: [], count: 0, isGarbled: false };
    if (!before) this.all.push(streak);
    this.end = { streak, length: (before?.length ?? 0) + 1, played };
    streak.count++;
    streak.isGarbled ||= this.end.length >= GARBLED_LENGTH;
    if (!streak.isGarbled) streak.moves.push(describe());
    return true;
  }
}

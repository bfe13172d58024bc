import type { Color } from '../games/game-type';
import { columnOf, rowOf } from '../games/point';
import type { Hit } from './hits';
import type { Orientation } from './orientations';
import type { Pattern } from './pattern';
import type { Placement } from './placements';
import { pointOfStep, type Step, Tag } from './steps';

/** A move that came right after the pattern appeared, in the pattern's own orientation and colours. */
export interface Continuation {
  /** A letter for its point; the most played point has `a`. Null for a move elsewhere, and when the letters run out. */
  label: string | null;
  color: Color;
  /** From 1 at the pattern's top left. Null for a move elsewhere or a pass. */
  point: { column: number; row: number } | null;
  /** How often it was played. A game counts each time that the pattern appears in it. */
  count: number;
  /** How often its player went on to win, and to lose. */
  wins: number;
  losses: number;
  /** Wins over wins and losses; null with neither. */
  winRate: number | null;
  /** One for each game: the position before it was first played. */
  hits: Hit[];
}

/** Without those that look like stones. */
const LETTERS = 'abcdefghijklmnpqrstuvwyz';

/** Counts the moves that follow a pattern. A move is numbered twice its point of the pattern, plus 1 for White. */
export class Continuations {
  private readonly width: number;
  /** The point that stands for all those outside the pattern. */
  private readonly elsewhere: number;
  private readonly byMove: (Continuation | undefined)[];

  constructor(
    private readonly pattern: Pattern,
    private readonly symmetries: readonly Orientation[],
  ) {
    this.width = pattern.rows[0].length;
    this.elsewhere = this.width * pattern.rows.length;
    this.byMove = new Array(2 * this.elsewhere + 2).fill(undefined);
  }

  /** Counts a move of a game, and returns what it was counted as. `winner` is as in a `Segment`. */
  count({ orientation, corner }: Placement, move: Step, winner: string): Continuation {
    const { rows, sources, colorsSwapped } = orientation;
    const width = rows[0].length;
    const column = columnOf(pointOfStep(move)) - columnOf(corner);
    const row = rowOf(pointOfStep(move)) - rowOf(corner);
    const isInside = column >= 0 && column < width && row >= 0 && row < rows.length;
    const point = isInside ? sources[row * width + column] : this.elsewhere;
    const number = 2 * point + ((move & Tag.White) ^ Number(colorsSwapped));
    const continuation = this.byMove[number] ?? this.create(number);
    continuation.count++;
    if (winner === (move & Tag.White ? 'W' : 'B')) continuation.wins++;
    else if (winner !== '-') continuation.losses++;
    return continuation;
  }

  /** The most played first. */
  finish(): Continuation[] {
    const all = [...new Set(this.byMove)].filter((each) => each !== undefined).sort((a, b) => b.count - a.count);
    const points: string[] = [];
    for (const continuation of all) {
      const { point, wins, losses } = continuation;
      continuation.winRate = wins + losses > 0 ? wins / (wins + losses) : null;
      if (!point) continue;
      const name = `${point.column} ${point.row}`;
      if (!points.includes(name)) points.push(name);
      continuation.label = LETTERS[points.indexOf(name)] ?? null;
    }
    return all;
  }

  /** Moves that a symmetry of the pattern makes alike share one continuation, shown towards the top right. */
  private create(number: number): Continuation {
    const { width, elsewhere } = this;
    const alike = this.symmetries.map(({ sources, colorsSwapped }) => {
      const index = sources[number >> 1] ?? elsewhere;
      const white = (number & 1) ^ Number(colorsSwapped);
      const color: Color = white ? 'W' : 'B';
      return {
        number: 2 * index + white,
        index,
        color,
        column: (index % width) + 1,
        row: Math.floor(index / width) + 1,
      };
    });
    const waits = (color: Color): number => Number(color !== (this.pattern.toPlay ?? 'B'));
    const [{ index, color, column, row }] = alike.sort(
      (a, b) => waits(a.color) - waits(b.color) || b.column - a.column || a.row - b.row,
    );
    const point = index === elsewhere ? null : { column, row };
    const continuation = { label: null, color, point, count: 0, wins: 0, losses: 0, winRate: null, hits: [] };
    for (const each of alike) this.byMove[each.number] = continuation;
    return continuation;
  }
}

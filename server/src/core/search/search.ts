import { type BoardSize, type Point, pointAt } from '../games/point';
import type { NodeId } from '../syntax/tree';
import { type Continuation, Continuations } from './continuations';
import { filterTest, type GameFilter } from './filter';
import { type Hit, keepFirst } from './hits';
import { type Orientation, orientationsOf } from './orientations';
import { checkPattern, type Pattern } from './pattern';
import { type Placement, placementsOf } from './placements';
import { type Listener, replay } from './replay';
import type { GameRow } from './row';
import type { Segment } from './segment';
import { Candidates, sieveOf } from './sieve';
import type { Step } from './steps';

declare global {
  /** Lets a program use the library's types without those of the DOM or of Node, which complete this. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

export interface SearchOptions extends GameFilter {
  /** Do not try the pattern with its colours swapped. */
  sameColors?: boolean;
  /** Look in every variation, not only in the main line. */
  variations?: boolean;
  signal?: AbortSignal;
}

export interface SearchResult {
  /** The first for each game that has the pattern, in the order of the games. */
  hits: Hit[];
  /** The most played first. */
  continuations: Continuation[];
}

/** One search, a segment at a time. */
export class Search implements Listener {
  private readonly orientations: Orientation[];
  private readonly continuations: Continuations;
  private readonly passes: (row: GameRow) => boolean;
  private readonly variations: boolean;
  /** How many stones a position with the pattern can have. */
  private readonly mostStones: number;
  private readonly placementsBySize = new Map<Point, Placement[]>();
  private readonly hits: Hit[] = [];
  private segment!: Segment;
  private readonly candidates = new Candidates();

  constructor(pattern: Pattern, options: SearchOptions) {
    checkPattern(pattern);
    const { distinct, symmetries } = orientationsOf(pattern, options.sameColors ?? false);
    this.orientations = distinct;
    this.continuations = new Continuations(pattern, symmetries);
    this.passes = filterTest(options);
    this.variations = options.variations ?? false;
    const isWholeBoard = Object.values(pattern.edges).every(Boolean);
    // The sieves of openings know only the main line.
    this.mostStones = isWholeBoard && !this.variations ? pattern.rows.join('').replaceAll('.', '').length : Infinity;
  }

  visit(segment: Segment): void {
    const { candidates } = this;
    this.segment = segment;
    for (const board of segment.boards) {
      const placements = this.placementsOn(board.size);
      if (placements.length > 0) sieveOf(segment, board, this.mostStones).sift(placements, candidates);
    }
    if (candidates.isEmpty) return;
    for (let game = 0; game < segment.rows.length; game++) {
      const count = candidates.counts[game];
      if (count === 0 || !this.passes(segment.rows[game])) continue;
      const placements = candidates.placements[game];
      for (let index = 0; index < count; index++) replay(segment, game, placements[index], this.variations, this);
    }
    candidates.clear();
  }

  finish(): SearchResult {
    return { hits: this.hits, continuations: this.continuations.finish() };
  }

  appears(game: number, { orientation }: Placement, node: NodeId, moves: number): Hit {
    const { rows, renumbered } = this.segment;
    const moveNumber = renumbered[game]?.[node] ?? moves;
    const hit = { row: rows[game], node, moveNumber, colorsSwapped: orientation.colorsSwapped };
    keepFirst(this.hits, hit);
    return hit;
  }

  continues(game: number, placement: Placement, hit: Hit, move: Step): void {
    keepFirst(this.continuations.count(placement, move, this.segment.winners[game]).hits, hit);
  }

  private placementsOn(size: BoardSize): Placement[] {
    const key = pointAt(size.columns, size.rows);
    let placements = this.placementsBySize.get(key);
    if (!placements)
      this.placementsBySize.set(key, (placements = this.orientations.flatMap((each) => placementsOf(each, size))));
    return placements;
  }
}

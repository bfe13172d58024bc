import type { BoardSize } from '../games/point';
import type { NodeId } from '../syntax/tree';
import { type Continuation, Continuations } from './continuations';
import { filterTest, type GameFilter } from './filter';
import type { Hit } from './hits';
import { type Orientation, orientationsOf } from './orientations';
import { checkPattern, type Pattern } from './pattern';
import { type Placement, placementsOf } from './placements';
import { type Listener, replay } from './replay';
import { type GameRow, winnerOf } from './row';
import type { Segment } from './segment';
import { sieveOf } from './sieve';
import type { Step } from './steps';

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
  private readonly placementsBySize = new Map<string, Placement[]>();
  private readonly hits: Hit[] = [];
  private segment!: Segment;
  /** For each game of the segment, its first hit so far. */
  private firstHits: (Hit | undefined)[] = [];
  /** For each game of the segment, its first hit so far with each continuation. */
  private continued: ({ continuation: Continuation; hit: Hit }[] | undefined)[] = [];

  constructor(pattern: Pattern, options: SearchOptions) {
    checkPattern(pattern);
    const { distinct, symmetries } = orientationsOf(pattern, options.sameColors ?? false);
    this.orientations = distinct;
    this.continuations = new Continuations(pattern, symmetries);
    this.passes = filterTest(options);
    this.variations = options.variations ?? false;
  }

  visit(segment: Segment): void {
    this.segment = segment;
    this.firstHits = new Array(segment.rows.length);
    this.continued = new Array(segment.rows.length);
    const passed = segment.rows.map(this.passes);
    for (const board of segment.boards) {
      const placements = this.placementsOn(board.size);
      if (placements.length === 0) continue;
      sieveOf(segment, board).forEachCandidate(placements, (game, placement) => {
        if (passed[game]) replay(segment, game, placement, this.variations, this);
      });
    }
    for (let game = 0; game < segment.rows.length; game++) {
      const first = this.firstHits[game];
      if (!first) continue;
      this.hits.push(first);
      for (const { continuation, hit } of this.continued[game] ?? []) continuation.hits.push(hit);
    }
  }

  finish(): SearchResult {
    return { hits: this.hits, continuations: this.continuations.finish() };
  }

  appears(game: number, placement: Placement, node: NodeId, moves: number): void {
    if (node < (this.firstHits[game]?.node ?? Infinity))
      this.firstHits[game] = this.hitAt(game, placement, node, moves);
  }

  continues(game: number, placement: Placement, node: NodeId, moves: number, move: Step): void {
    const continuation = this.continuations.count(placement, move, winnerOf(this.segment.rows[game]));
    const continued = this.continued[game];
    const known = continued?.find((each) => each.continuation === continuation);
    if (known && known.hit.node <= node) return;
    const hit = this.hitAt(game, placement, node, moves);
    if (known) known.hit = hit;
    else if (continued) continued.push({ continuation, hit });
    else this.continued[game] = [{ continuation, hit }];
  }

  private hitAt(game: number, { orientation }: Placement, node: NodeId, moves: number): Hit {
    const { rows, renumbered } = this.segment;
    const moveNumber = renumbered[game]?.[node] ?? moves;
    return { row: rows[game], node, moveNumber, colorsSwapped: orientation.colorsSwapped };
  }

  private placementsOn(size: BoardSize): Placement[] {
    const key = `${size.columns}x${size.rows}`;
    let placements = this.placementsBySize.get(key);
    if (!placements)
      this.placementsBySize.set(key, (placements = this.orientations.flatMap((each) => placementsOf(each, size))));
    return placements;
  }
}

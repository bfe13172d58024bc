import { findOriginals } from './duplicates';
import { filterTest, type GameFilter } from './filter';
import { type Match, matchOf } from './hits';
import { type MainLine, mainLineOf } from './main-line';
import type { Pattern } from './pattern';
import { parsePattern } from './pattern-text';
import type { GameRow } from './row';
import { Search, type SearchOptions, type SearchResult } from './search';
import { type Segment, SegmentBuilder } from './segment';

/** A search lets other work run this often. */
const SLICE_MS = 10;

/** Lists and searches games that are held in memory. */
export class GameIndex {
  /** @internal The segments of an archive. Those of `add` follow them. */
  protected stored: readonly Segment[] = [];
  private readonly added = new Map<string, Segment[]>();

  /** Adds a file's games, in place of any that were added under this name. Returns how many it has. */
  add(file: string, source: string | Uint8Array, { encoding }: { encoding?: string } = {}): number {
    const builder = new SegmentBuilder();
    const count = builder.addFile(file, source, encoding);
    this.added.set(file, builder.finish());
    return count;
  }

  /** Takes out what `add` put in. */
  remove(file: string): void {
    this.added.delete(file);
  }

  /** In the order of the files. */
  list(filter: GameFilter = {}): GameRow[] {
    const passes = filterTest(filter);
    const rows: GameRow[] = [];
    for (const segment of this.segments()) for (const row of segment.rows) if (passes(row)) rows.push(row);
    return rows;
  }

  /** The groups of Go games that have the same main line, even if it is turned, mirrored or cut short. In the order of the files. */
  duplicates(filter: GameFilter = {}): GameRow[][] {
    const originals = findOriginals(this.mainLines(filter));
    const groups = new Map<GameRow, GameRow[]>();
    for (const row of this.list(filter)) {
      const original = originals.get(row);
      if (!original) continue;
      if (!groups.has(original)) groups.set(original, []);
      groups.get(original)?.push(row);
    }
    return [...groups.values()];
  }

  /** @internal The Go games. Those of one board size are in the order of the files. */
  *mainLines(filter: GameFilter = {}): Generator<MainLine> {
    const passes = filterTest(filter);
    for (const segment of this.segments()) {
      for (const { size, games } of segment.boards)
        for (const game of games) if (passes(segment.rows[game])) yield mainLineOf(segment, game, size);
    }
  }

  /** The games that have a pattern, and what was played next. A pattern as text is a diagram. */
  async search(pattern: Pattern | string, options: SearchOptions = {}): Promise<SearchResult> {
    const search = new Search(typeof pattern === 'string' ? parsePattern(pattern) : pattern, options);
    let pauseAt = Date.now() + SLICE_MS;
    for (const segment of this.segments()) {
      options.signal?.throwIfAborted();
      search.visit(segment);
      if (Date.now() < pauseAt) continue;
      await this.pause();
      pauseAt = Date.now() + SLICE_MS;
    }
    return search.finish();
  }

  /** The games that have a pattern, in the order of the files. */
  async find(pattern: Pattern | string, options: SearchOptions = {}): Promise<Match[]> {
    const { hits } = await this.search(pattern, options);
    return hits.map((hit) => matchOf(hit, options));
  }

  /** @internal */
  protected pause(): Promise<void> {
    return new Promise((resume) => setTimeout(resume));
  }

  private segments(): Segment[] {
    return this.stored.concat([...this.added.values()].flat());
  }
}

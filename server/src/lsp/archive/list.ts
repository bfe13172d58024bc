import { type GameIndex, SgfError } from '../../core';
import { findGames, type FoundGame, type FoundGames, type ListQuery, sortGames, titleOfRow } from '../../core/host';
import { ArchiveChangedNotification, IndexingNotification, type ListedGame, ListRequest } from '../../protocol/archive';
import type { Server } from '../server';
import type { WorkspaceArchive } from './workspace-archive';

const MOST_ROWS = 500;
/** Changes come in bursts, as when a folder is copied. */
const NOTICE_DELAY_MS = 100;

/** The result of a view's latest query, kept while the user scrolls and sorts. */
class LatestResult {
  private found: { key: string; games: GameIndex; result: Promise<FoundGames>; stopper: AbortController } | undefined;
  private sorted: { key: string; of: readonly FoundGame[]; games: readonly FoundGame[] } | undefined;

  /** Gives nothing if another query comes first. */
  async find(games: GameIndex, revision: number, query: ListQuery): Promise<FoundGames | undefined> {
    const key = JSON.stringify([revision, query.filter, query.search]);
    if (this.found?.key !== key || this.found.games !== games) {
      this.found?.stopper.abort();
      const stopper = new AbortController();
      this.found = { key, games, stopper, result: findGames(games, query, stopper.signal) };
    }
    const { result, stopper } = this.found;
    return result.catch((error) => (stopper.signal.aborted ? undefined : Promise.reject(error)));
  }

  sort(found: FoundGames, { order, descending, nextMove }: ListQuery): readonly FoundGame[] {
    const of = nextMove === undefined ? found.games : (found.gamesAfter.get(nextMove) ?? []);
    const key = `${order} ${descending}`;
    if (this.sorted?.key !== key || this.sorted.of !== of)
      this.sorted = { key, of, games: sortGames(of, order, descending) };
    return this.sorted.games;
  }
}

/** Serves the Games view and the board's Explore mode, a window of rows at a time. */
export function serveLists({ connection }: Server, archive: WorkspaceArchive): void {
  const results = new Map<string, LatestResult>();
  /** The client has asked since it was last told of a change. */
  let isAwaited = false;

  function listed({ row, node = 0, moveNumber }: FoundGame): ListedGame {
    const address = { game: row.game - 1, node };
    return { ...row, uri: archive.uriOf(row.file), title: titleOfRow(row), address, moveNumber };
  }

  connection.onRequest(ListRequest, async ({ list, query, start, end }) => {
    isAwaited = true;
    const { games: index, revision = 0 } = archive.current() ?? {};
    if (!index) return { state: archive.state };
    const latest = results.get(list) ?? new LatestResult();
    results.set(list, latest);
    try {
      const found = await latest.find(index, revision, query);
      if (!found) return null;
      const all = latest.sort(found, query);
      const games = all.slice(start, Math.min(end, start + MOST_ROWS)).map(listed);
      return { state: archive.state, page: { total: all.length, start, games, nextMoves: found.nextMoves } };
    } catch (error) {
      if (error instanceof SgfError) return { state: archive.state, page: error.message };
      throw error;
    }
  });
  connection.onNotification(IndexingNotification, ({ action }) =>
    action === 'stop' ? archive.stop() : archive.resume(),
  );
  archive.changed.event(() => {
    if (isAwaited) setTimeout(() => void connection.sendNotification(ArchiveChangedNotification), NOTICE_DELAY_MS);
    isAwaited = false;
  });
}

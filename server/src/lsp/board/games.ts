import type { Kifu } from '../../core/properties/kifu';
import { GameCountRequest, type GameEntry, GameListRequest } from '../../protocol/board';
import { type GameSummary, titleOf } from '../../core/record/summary';
import type { Feature } from '../server';
import { countGames, forEachGame } from '../slices';
import { readableSummary } from './summary';

const summarise = (kifu: Kifu): GameSummary | undefined =>
  kifu.tree.nodeCount > 0 ? readableSummary(kifu) : undefined;

function entryOf(summary: GameSummary, index: number): GameEntry {
  const title = titleOf(summary, index);
  const { name, event, date, result } = summary;
  return { title, detail: [name, event, date, result].filter((fact) => fact && fact !== title).join(' · ') };
}

export const games: Feature = (server) => {
  server.connection.onRequest(
    GameListRequest,
    server.withDocument(async (document, _params, token) => {
      const entries: GameEntry[] = [];
      await forEachGame(document, token, (index) => {
        const summary = document.file.analyse(index, summarise);
        if (summary) entries.push(entryOf(summary, index));
      });
      return entries;
    }),
  );
  server.connection.onRequest(
    GameCountRequest,
    server.withDocument((document, _params, token) => countGames(document, token)),
  );
  return {};
};

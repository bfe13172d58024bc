import { type GameEntry, gameEntryOf } from '../../core/host';
import { GameCountRequest, GameListRequest } from '../../protocol/board';
import type { Feature } from '../server';
import { countGames, forEachGame } from '../slices';

export const games: Feature = (server) => {
  server.connection.onRequest(
    GameListRequest,
    server.withDocument(async (document, _params, token) => {
      const entries: GameEntry[] = [];
      await forEachGame(document, token, (index) => {
        const entry = gameEntryOf(document.file, index);
        if (entry) entries.push(entry);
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

import { moveStatusAt, offsetOfMove } from '../../core/host';
import { FindMoveRequest, MoveStatusRequest } from '../../protocol/editing';
import type { Feature } from '../server';
import { countGames } from '../slices';

/** What the status bar and Go to Move ask. */
export const moves: Feature = (server) => {
  server.connection.onRequest(
    MoveStatusRequest,
    server.withDocument(async (document, { position }, token) => {
      const gameCount = await countGames(document, token);
      return moveStatusAt(document.locate(position), gameCount) ?? null;
    }),
  );
  server.connection.onRequest(
    FindMoveRequest,
    server.withDocument((document, { position, moveNumber }) => {
      const offset = offsetOfMove(document.locate(position), moveNumber);
      return offset === undefined ? null : document.positionAt(offset);
    }),
  );
  return {};
};

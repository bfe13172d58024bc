import { cursorOf } from '../../core/edits/change';
import { FindMoveRequest, MoveStatusRequest } from '../../protocol/editing';
import { moveNumbers, nodeOfMove } from '../../core/record/moves';
import { summaryOf, titleOf } from '../../core/record/summary';
import { NONE, ROOT } from '../../core/syntax/tree';
import type { Feature } from '../server';
import { countGames } from '../slices';

/** What the status bar and Go to Move ask. */
export const moves: Feature = (server) => {
  server.connection.onRequest(
    MoveStatusRequest,
    server.withDocument(async (document, { position }, token) => {
      const gameCount = await countGames(document, token);
      const { index, kifu, node } = document.locate(position);
      if (node === NONE) return null;
      const numbers = moveNumbers(kifu);
      return {
        game: index + 1,
        gameCount,
        title: titleOf(summaryOf(kifu, node), index),
        moveNumber: numbers[node],
        lastMoveNumber: numbers[kifu.tree.lineEnd(node)],
        onMainLine: node <= kifu.tree.lineEnd(ROOT),
      };
    }),
  );
  server.connection.onRequest(
    FindMoveRequest,
    server.withDocument((document, { position, moveNumber }) => {
      const { kifu, node } = document.locate(position);
      const found = node === NONE ? NONE : nodeOfMove(kifu, moveNumber, node);
      return found === NONE ? null : document.positionAt(cursorOf(kifu.tree, found));
    }),
  );
  return {};
};

import { graphOf } from '../../core/host';
import { GraphRequest } from '../../protocol/board';
import { diagnosticsOfGame } from '../game-diagnostics';
import type { Feature } from '../server';

export const graph: Feature = (server) => {
  server.connection.onRequest(
    GraphRequest,
    server.withDocument((document, query) => {
      if (!document.file.has(query.game)) return null;
      const nodes = graphOf(document.file.record(query.game), query, diagnosticsOfGame(server, document, query.game));
      return nodes ? { version: document.version, nodes } : null;
    }),
  );
  return {};
};

import { answerBoard } from '../../core/host';
import { BoardRequest } from '../../protocol/board';
import type { Feature } from '../server';

export const intents: Feature = (server) => {
  server.connection.onRequest(
    BoardRequest,
    server.withDocument((document, params) => {
      const { file, version } = document;
      const lineOf = (offset: number): number => document.positionAt(offset).line + 1;
      return params.version === version ? { version, ...answerBoard(file, params, lineOf) } : null;
    }),
  );
  return {};
};

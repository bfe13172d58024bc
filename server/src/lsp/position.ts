import { positionAt } from '../core/host';
import { PositionRequest } from '../protocol/core';
import type { Feature } from './server';

export const position: Feature = (server) => {
  server.connection.onRequest(
    PositionRequest,
    server.withDocument((document, params) => {
      const { record, node } = document.locate(params.position);
      return record.gameType ? positionAt(record, record.gameType, node) : null;
    }),
  );
  return {};
};

import { PositionRequest } from '../protocol/core';
import { positionAt } from '../core/record/position';
import type { Feature } from './server';

export const position: Feature = (server) => {
  server.connection.onRequest(
    PositionRequest,
    server.withDocument((document, params) => {
      const { kifu, node } = document.locate(params.position);
      return kifu.game ? positionAt(kifu, kifu.game, node) : null;
    }),
  );
  return {};
};

import { exportDiagram, ViewError } from '../core/host';
import { DiagramRequest } from '../protocol/diagram';
import type { Feature } from './server';

export const diagram: Feature = (server) => {
  server.connection.onRequest(
    DiagramRequest,
    server.withDocument((document, params) => {
      try {
        return exportDiagram(document.locate(params.position), params.format, params.view);
      } catch (error) {
        if (!(error instanceof ViewError)) throw error;
        return { refusal: error.message };
      }
    }),
  );
  return {};
};

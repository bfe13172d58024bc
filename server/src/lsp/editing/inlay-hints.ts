import { moveHintsIn } from '../../core/host';
import type { Feature } from '../server';

export const inlayHints: Feature = (server) => {
  const { connection } = server;
  connection.languages.inlayHint.on(
    server.withDocument((document, { range }) => {
      const hints = moveHintsIn(document.file, document.spanOf(range), server.settings.inlayHints ?? {});
      return hints.map(({ offset, label }) => ({
        position: document.positionAt(offset),
        label,
        paddingLeft: true,
        paddingRight: true,
      }));
    }),
  );
  server.settingsChanged.event(() => {
    if (server.client.workspace?.inlayHint?.refreshSupport)
      server.logFailure('refresh the inlay hints', connection.languages.inlayHint.refresh());
  });
  return { inlayHintProvider: true };
};

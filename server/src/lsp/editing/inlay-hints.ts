import type { InlayHint } from 'vscode-languageserver';
import type { Kifu } from '../../core/properties/kifu';
import { moveNumbers, moveOf, type NodeMove } from '../../core/record/moves';
import type { Feature } from '../server';

/** VS Code shows 1,500 at most, and asks for whole lines however long they are. */
const MOST_HINTS = 1500;

/** The move as players write it, unless the file already has it so, as in chess. */
function coordinateOf({ tree, game }: Kifu, { move, value }: NodeMove): string | undefined {
  const name = game && move >= 0 ? game.moveName(move) : undefined;
  return name === tree.raw(value) ? undefined : name;
}

export const inlayHints: Feature = (server) => {
  const { connection } = server;
  connection.languages.inlayHint.on(
    server.withDocument((document, { range }) => {
      const { moveNumbers: numbered = true, coordinates = true } = server.settings.inlayHints ?? {};
      const { file } = document;
      const { start, end } = document.spanOf(range);
      const hints: InlayHint[] = [];
      if (!numbered && !coordinates) return hints;
      const first = file.indexAt(start);
      for (let index = first; index < first + MOST_HINTS && file.has(index) && file.span(index).start <= end; index++) {
        const kifu = file.kifu(index);
        const { tree } = kifu;
        for (
          let node = Math.max(0, tree.nodeAt(start) - 1);
          node < tree.nodeCount && tree.nodeStart(node) <= end;
          node++
        ) {
          const played = moveOf(kifu, node);
          const at = played ? tree.propertyEnd(played.property) : -1;
          if (!played || at < start || at > end) continue;
          const parts = [numbered && String(moveNumbers(kifu)[node]), coordinates && coordinateOf(kifu, played)];
          const label = parts.filter(Boolean).join(' ');
          if (label) hints.push({ position: document.positionAt(at), label, paddingLeft: true, paddingRight: true });
          if (hints.length === MOST_HINTS) return hints;
        }
      }
      return hints;
    }),
  );
  server.settingsChanged.event(() => {
    if (server.client.workspace?.inlayHint?.refreshSupport)
      server.logFailure('refresh the inlay hints', connection.languages.inlayHint.refresh());
  });
  return { inlayHintProvider: true };
};

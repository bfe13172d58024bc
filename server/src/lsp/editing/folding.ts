import { type FoldingRange, FoldingRangeKind } from 'vscode-languageserver';
import { type Fold, foldsOf, keepLowestRanks } from '../../core/host';
import type { Feature } from '../server';
import { forEachGame } from '../slices';

const MOST_RANGES = 10_000;

export const folding: Feature = (server) => {
  const limit = Math.min(server.client.textDocument?.foldingRange?.rangeLimit ?? Infinity, MOST_RANGES);
  server.connection.onFoldingRanges(
    server.withDocument(async (document, _params, token) => {
      const { file } = document;
      const folds: Fold[] = [];
      await forEachGame(document, token, (index) => {
        if (index >= limit) return;
        const base = file.span(index).start;
        for (const fold of file.derive(index, foldsOf)) {
          if (fold.rank > 0 && folds.length > limit * 4) break;
          folds.push({ ...fold, start: base + fold.start, end: base + fold.end });
        }
      });

      // Editors allow one fold to start on a line: keep the outermost. A fold that would hide that line ends above it.
      const byLine = new Map<number, FoldingRange>();
      for (const { start, end, isComment } of keepLowestRanks(folds, limit)) {
        const [startLine, endLine] = [start, end - 1].map((offset) => document.positionAt(offset).line);
        if (!byLine.has(startLine))
          byLine.set(startLine, { startLine, endLine, kind: isComment ? FoldingRangeKind.Comment : undefined });
      }
      return [...byLine.values()]
        .map((range) => (byLine.has(range.endLine) ? { ...range, endLine: range.endLine - 1 } : range))
        .filter(({ startLine, endLine }) => endLine > startLine);
    }),
  );
  return { foldingRangeProvider: true };
};

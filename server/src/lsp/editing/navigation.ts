import { DocumentHighlightKind, type SelectionRange } from 'vscode-languageserver';
import { definitionAt, referencesAt, spansAround } from '../../core/host';
import type { Feature } from '../server';

export const selectionRanges: Feature = (server) => {
  server.connection.onSelectionRanges(
    server.withDocument((document, { positions }) =>
      positions.map((position) => {
        const { record, node } = document.locate(position);
        let innermost: SelectionRange | undefined;
        for (const span of spansAround(record, node, document.offsetAt(position)).reverse())
          innermost = { range: document.rangeOf(span), parent: innermost };
        return innermost ?? { range: { start: position, end: position } };
      }),
    ),
  );
  return { selectionRangeProvider: true };
};

export const highlights: Feature = (server) => {
  server.connection.onDocumentHighlight(
    server.withDocument((document, { position }) => {
      const { record, node } = document.locate(position);
      const references = record.gameType
        ? referencesAt(record, record.gameType, node, document.offsetAt(position))
        : [];
      return references.map((reference) => ({
        range: document.rangeOf(reference),
        kind: reference.changesBoard ? DocumentHighlightKind.Write : DocumentHighlightKind.Read,
      }));
    }),
  );
  return { documentHighlightProvider: true };
};

export const definition: Feature = (server) => {
  server.connection.onDefinition(
    server.withDocument((document, { position }) => {
      const { record, node } = document.locate(position);
      const origin = record.gameType && definitionAt(record, record.gameType, node, document.offsetAt(position));
      return origin ? { uri: document.uri, range: document.rangeOf(origin) } : null;
    }),
  );
  return { definitionProvider: true };
};

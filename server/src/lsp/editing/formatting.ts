import { type CancellationToken, MessageType, ShowMessageNotification, type TextEdit } from 'vscode-languageserver';
import {
  describeSkipped,
  type Edit,
  EditBatch,
  formatGame,
  obstacleOf,
  type Skipped,
  type Span,
  styleOf,
} from '../../core/host';
import type { SgfDocument } from '../document';
import type { Feature } from '../server';
import { inSlices } from '../slices';

export const formatting: Feature = (server) => {
  const { connection } = server;

  async function format(document: SgfDocument, scope: Span, token: CancellationToken): Promise<TextEdit[]> {
    const { file, text } = document;
    const style = styleOf(document.uri, text);
    const batch = new EditBatch(text, scope);
    const skipped: Skipped[] = [];
    const add = (edit: Edit): void => {
      if (edit.start >= scope.start && edit.end <= scope.end) batch.add(edit);
    };
    function* formatGames(): Generator<void, void> {
      for (let index = 0; file.has(index) && file.span(index).start < scope.end; index++) {
        if (file.span(index).end > scope.start) {
          const record = file.record(index);
          const fault = obstacleOf(record);
          if (fault) skipped.push({ index, fault });
          else yield* formatGame(record, style, add);
        }
        yield;
      }
    }
    await inSlices(document, token, formatGames());
    if (skipped.length > 0 && /\S/.test(text)) {
      const message = describeSkipped(text, skipped);
      void connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
    }
    return document.textEdits(batch.edits());
  }

  connection.onDocumentFormatting(
    server.withDocument((document, _params, token) => format(document, { start: 0, end: document.text.length }, token)),
  );
  connection.onDocumentRangeFormatting(
    server.withDocument((document, { range }, token) => format(document, document.spanOf(range), token)),
  );
  return { documentFormattingProvider: true, documentRangeFormattingProvider: true };
};

import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { SgfDocument } from './document';

const SLICE_MS = 8;

/**
 * Visits every game of a document, pausing every few milliseconds so that other requests are served.
 * Throws the protocol's own error if the request is cancelled, or the text changes, during a pause.
 */
export async function forEachGame(
  document: SgfDocument,
  token: CancellationToken | undefined,
  visit: (index: number) => void,
): Promise<void> {
  const { text, version } = document;
  let deadline = performance.now() + SLICE_MS;
  for (let index = 0; document.file.has(index); index++) {
    visit(index);
    if (performance.now() < deadline || document.file.span(index).end === text.length) continue;
    await new Promise((resume) => setTimeout(resume));
    if (token?.isCancellationRequested)
      throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.');
    if (document.version !== version) throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed.');
    deadline = performance.now() + SLICE_MS;
  }
}

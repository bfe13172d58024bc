import { type CancellationToken, LSPErrorCodes, ResponseError } from 'vscode-languageserver';
import type { SgfDocument } from './document';

const SLICE_MS = 8;

/** Waits until the messages that have come in meanwhile are handled. */
export async function pause(): Promise<void> {
  // Node reads no input while a timer is due, and two jobs that only set timers would always have one due.
  if (typeof setImmediate === 'function') await new Promise((resume) => setImmediate(resume));
  await new Promise((resume) => setTimeout(resume));
}

/**
 * Runs long work on a document, pausing at a `yield` every few milliseconds so that other requests are served.
 * Throws the protocol's own error if the request is cancelled, or the text changes or closes, during a pause.
 */
export async function inSlices<T>(
  document: SgfDocument,
  token: CancellationToken | undefined,
  work: Iterator<void, T>,
): Promise<T> {
  const { version } = document;
  for (let deadline = performance.now() + SLICE_MS; ;) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    await pause();
    if (token?.isCancellationRequested)
      throw new ResponseError(LSPErrorCodes.RequestCancelled, 'The request was cancelled.');
    if (document.version !== version || document.isClosed)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed.');
    deadline = performance.now() + SLICE_MS;
  }
}

function* eachGame({ file }: SgfDocument, visit: (index: number) => void): Generator<void, void> {
  // Looking at the clock after each of thousands of small games would take longer than visiting them.
  for (let index = 0; file.has(index); index++) {
    visit(index);
    if (index % 8 === 7) yield;
  }
}

export const forEachGame = (
  document: SgfDocument,
  token: CancellationToken | undefined,
  visit: (index: number) => void,
): Promise<void> => inSlices(document, token, eachGame(document, visit));

export async function countGames(document: SgfDocument, token: CancellationToken): Promise<number> {
  await forEachGame(document, token, () => {});
  return document.file.gameCount;
}

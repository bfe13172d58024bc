import * as vscode from 'vscode';
import { cursorIn, placeCursor } from '../editors';
import type { Services } from '../services';

/** VS Code applies this many edits or more as one, and the cursor lands at its end. */
const MERGED_FROM = 1000;

/** Follows an offset through an edit of white space, by counting the other characters before it. */
function offsetWithin(before: string, offset: number, after: string): number {
  const isVisible = (text: string, at: number): boolean => text.charCodeAt(at) > 32;
  let count = 0;
  for (let at = 0; at < offset; at++) if (isVisible(before, at)) count++;
  let found = 0;
  while (count > 0 && found < after.length) if (isVisible(after, found++)) count--;
  return found;
}

/** Call this before VS Code applies the edits. If it then merges them, the cursor is put back on its text. */
function keepCursor(editsOf: (document: vscode.TextDocument) => readonly vscode.TextEdit[]): void {
  const editor = vscode.window.activeTextEditor;
  const edits = editor ? editsOf(editor.document) : [];
  if (!editor || edits.length < MERGED_FROM) return;
  const { document } = editor;
  const offset = cursorIn(editor);
  let target = offset;
  let length = document.getText().length;
  for (const { range, newText } of edits) {
    const [start, end] = [document.offsetAt(range.start), document.offsetAt(range.end)];
    const growth = newText.length - (end - start);
    length += growth;
    if (start >= offset) continue;
    target += end <= offset ? growth : start + offsetWithin(document.getText(range), offset - start, newText) - offset;
  }
  const listener = vscode.workspace.onDidChangeTextDocument(({ document: changed, contentChanges }) => {
    if (changed !== document || contentChanges.length === 0) return;
    listener.dispose();
    if (contentChanges[0].rangeLength < MERGED_FROM || document.getText().length !== length) return;
    placeCursor(editor, target);
  });
}

export function keepCursorThroughLongEdits({ server: { middleware } }: Services): void {
  async function formatted(
    document: vscode.TextDocument,
    reply: vscode.ProviderResult<vscode.TextEdit[]>,
  ): Promise<vscode.TextEdit[]> {
    const edits = (await reply) ?? [];
    keepCursor((active) => (active === document ? edits : []));
    return edits;
  }
  middleware.provideDocumentFormattingEdits = (document, options, token, next) =>
    formatted(document, next(document, options, token));
  middleware.provideDocumentRangeFormattingEdits = (document, range, options, token, next) =>
    formatted(document, next(document, range, options, token));
  middleware.resolveCodeAction = async (item, token, next) => {
    const action = await next(item, token);
    keepCursor(({ uri }) => action?.edit?.get(uri) ?? []);
    return action;
  };
}

import * as vscode from 'vscode';
import type { Services } from '../services';

/** VS Code applies this many edits or more as one, and the cursor lands at its end. */
const MERGED_FROM = 1000;

/** The offset that has as many visible characters before it in `after` as `offset` has in `before`. */
function offsetAfterFormatting(before: string, offset: number, after: string): number {
  const isVisible = (text: string, at: number): boolean => text.charCodeAt(at) > 32;
  // A cursor just before a token stays with it.
  const lead = isVisible(before, offset) ? 1 : 0;
  let count = 0;
  for (let at = 0; at < offset + lead; at++) if (isVisible(before, at)) count++;
  let found = 0;
  while (count > 0 && found < after.length) if (isVisible(after, found++)) count--;
  return found - lead;
}

/** Puts the cursor back on its token if the document's next change is the formatting. */
function restoreCursorAfter(document: vscode.TextDocument): void {
  const editor = vscode.window.activeTextEditor;
  if (editor?.document !== document) return;
  const before = document.getText();
  const offset = document.offsetAt(editor.selection.active);
  const listener = vscode.workspace.onDidChangeTextDocument((event) => {
    if (event.document !== document || event.contentChanges.length === 0) return;
    listener.dispose();
    if (event.contentChanges[0].text.length < MERGED_FROM) return;
    const cursor = document.positionAt(offsetAfterFormatting(before, offset, document.getText()));
    editor.selection = new vscode.Selection(cursor, cursor);
    editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  });
}

export function keepCursorWhenFormatting({ server }: Services): void {
  const watch = async (
    document: vscode.TextDocument,
    reply: vscode.ProviderResult<vscode.TextEdit[]>,
  ): Promise<vscode.TextEdit[]> => {
    const edits = (await reply) ?? [];
    if (edits.length >= MERGED_FROM) restoreCursorAfter(document);
    return edits;
  };
  server.middleware.provideDocumentFormattingEdits = (document, options, token, next) =>
    watch(document, next(document, options, token));
  server.middleware.provideDocumentRangeFormattingEdits = (document, range, options, token, next) =>
    watch(document, next(document, range, options, token));
}

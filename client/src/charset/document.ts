import * as vscode from 'vscode';
import type { Edit } from '../../../server/src/facade/charset';

const ATTEMPTS = 5;

/** `undefined` for a document with no file behind it. */
export async function readBytes({ uri, isUntitled }: vscode.TextDocument): Promise<Uint8Array | undefined> {
  try {
    return isUntitled ? undefined : await vscode.workspace.fs.readFile(uri);
  } catch {
    return undefined;
  }
}

/** Replacing text pushes a cursor to its end, and the cursor is the board's node. The editor may only just be opening. */
export async function keepingCursors(document: vscode.TextDocument, change: () => Thenable<unknown>): Promise<void> {
  const { version } = document;
  const cursors = new Map<vscode.TextEditor, readonly vscode.Selection[]>();
  const note = (editors: readonly vscode.TextEditor[]): void => {
    for (const editor of editors)
      if (editor.document === document && !cursors.has(editor)) cursors.set(editor, editor.selections);
  };
  note(vscode.window.visibleTextEditors);
  const listener = vscode.window.onDidChangeVisibleTextEditors(note);
  try {
    await change();
  } finally {
    listener.dispose();
  }
  if (document.version === version + 1) for (const [editor, selections] of cursors) editor.selections = selections;
}

/** Decodes the file again, in place. Does nothing if the text is dirty, which it may become at any moment. */
export async function decodeAgain(document: vscode.TextDocument, encoding: string): Promise<void> {
  if (document.isDirty || document.isClosed) return;
  await keepingCursors(document, () => vscode.workspace.openTextDocument(document.uri, { encoding })).catch(() => {});
}

/**
 * Makes VS Code read a file that we have just written. Left to its file watcher, a save that came first would be
 * refused as a conflict. It reads only for a new name of an encoding, so the name is changed and changed back.
 */
export async function reload(document: vscode.TextDocument, encoding: string): Promise<void> {
  // Only under a name that it does not know does VS Code use the same decoder for UTF-8.
  const synonym = encoding === 'utf8' ? 'cp65001' : encoding.toUpperCase();
  if (document.encoding === encoding && encoding !== 'utf8bom') await decodeAgain(document, synonym);
  await decodeAgain(document, encoding);
}

/** Edits whatever the text is by then: VS Code refuses edits that a keystroke has overtaken. */
export async function editText(document: vscode.TextDocument, editsFor: (text: string) => Edit[]): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS && !document.isClosed; attempt++) {
    const edit = new vscode.WorkspaceEdit();
    for (const { start, end, text } of editsFor(document.getText()))
      edit.replace(document.uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
    if (edit.size === 0 || (await vscode.workspace.applyEdit(edit))) return;
  }
}

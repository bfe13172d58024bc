import * as vscode from 'vscode';
import { type Edit, withLineFeeds } from '../../../server/src/core/host';

/** `undefined` where there is no file. */
export const readBytes = async (file: vscode.Uri): Promise<Uint8Array | undefined> =>
  vscode.workspace.fs.readFile(file).then(undefined, () => undefined);

/** Edits whatever the text is by then: VS Code refuses edits that a keystroke has overtaken. */
export async function editText(document: vscode.TextDocument, editsFor: (text: string) => Edit[]): Promise<void> {
  for (;;) {
    const { version } = document;
    const edit = new vscode.WorkspaceEdit();
    for (const { start, end, text } of editsFor(document.getText()))
      edit.replace(document.uri, new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
    if (edit.size === 0 || (await vscode.workspace.applyEdit(edit))) return;
    if (document.version === version) throw new Error('The text cannot be changed.');
  }
}

/** Replaces only the part that differs, which leaves the cursor in place. */
export function setText(document: vscode.TextDocument, wanted: string): Promise<void> {
  const text = withLineFeeds(wanted).replaceAll('\n', document.eol === vscode.EndOfLine.LF ? '\n' : '\r\n');
  return editText(document, (old) => {
    if (old === text) return [];
    const shorter = Math.min(old.length, text.length);
    let [start, kept] = [0, 0];
    while (start < shorter && old[start] === text[start]) start++;
    while (kept < shorter - start && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    // Neither end may cut a CRLF or a surrogate pair.
    if (/[\r\ud800-\udbff]/.test(old[start - 1] ?? '')) start--;
    if (kept > 0 && /[\n\udc00-\udfff]/.test(old[old.length - kept])) kept--;
    return [{ start, end: old.length - kept, text: text.slice(start, text.length - kept) }];
  });
}

export const isAutoSaved = (document: vscode.TextDocument): boolean =>
  vscode.workspace.getConfiguration('files', document).get('autoSave') !== 'off';

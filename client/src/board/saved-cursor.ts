import * as vscode from 'vscode';
import type { Cursor } from '../services';

/** A cursor that outlasts its document. The offset holds only for the text in this encoding. */
export interface SavedCursor {
  uri: string;
  offset: number;
  encoding: string;
}

export const toSaved = ({ document, offset }: Cursor): SavedCursor => ({
  uri: document.uri.toString(),
  offset,
  encoding: document.encoding,
});

/** Opens the document without an editor. One with unsaved changes refuses an encoding, and has kept its own. */
export function openSaved({ uri, encoding }: SavedCursor): Thenable<vscode.TextDocument> {
  const file = vscode.Uri.parse(uri);
  return vscode.workspace
    .openTextDocument(file, { encoding })
    .then(undefined, () => vscode.workspace.openTextDocument(file));
}

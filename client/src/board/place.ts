import * as vscode from 'vscode';
import type { Cursor } from '../services';

/** A cursor that outlasts its document. The offset holds only for the text in this encoding. */
export interface Place {
  uri: string;
  offset: number;
  encoding: string;
}

export const placeOf = ({ document, offset }: Cursor): Place => ({
  uri: document.uri.toString(),
  offset,
  encoding: document.encoding,
});

/** Opens the document without an editor. One with unsaved changes refuses an encoding, and has kept its own. */
export function openPlace({ uri, encoding }: Place): Thenable<vscode.TextDocument> {
  const file = vscode.Uri.parse(uri);
  return vscode.workspace
    .openTextDocument(file, { encoding })
    .then(undefined, () => vscode.workspace.openTextDocument(file));
}

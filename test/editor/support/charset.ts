import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { openFile } from './files';
import { eventually, waitUntil } from './wait';

export const encode = (text: string, charset: string) => Buffer.from(iconv.encode(text, charset));

/** Opens a file, and waits until it shows this text. */
export async function openAs(name: string, bytes: Uint8Array, text: string) {
  const editor = await openFile(name, bytes);
  await checkText(editor.document, text);
  return editor;
}

export const checkText = (document: vscode.TextDocument, text: string) =>
  eventually(() => assert.equal(document.getText(), text));

export const checkBytes = (uri: vscode.Uri, bytes: Uint8Array) =>
  eventually(async () => {
    const found = Buffer.from(await vscode.workspace.fs.readFile(uri));
    assert.equal(found.toString('latin1'), Buffer.from(bytes).toString('latin1'));
  });

/** Inserts text before the last parenthesis, as the board does: with no editor. */
export async function append(document: vscode.TextDocument, text: string) {
  await eventually(async () => {
    const edit = new vscode.WorkspaceEdit();
    edit.insert(document.uri, document.positionAt(document.getText().lastIndexOf(')')), text);
    assert.ok(await vscode.workspace.applyEdit(edit));
  });
}

export const problem = (uri: vscode.Uri, wanted: string) =>
  waitUntil(() =>
    vscode.languages.getDiagnostics(uri).find(({ code }) => (typeof code === 'object' ? code.value : code) === wanted),
  ) as Promise<vscode.Diagnostic>;

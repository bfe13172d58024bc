import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { createFile } from './files';
import { eventually, waitUntil } from './wait';

export const encode = (text: string, charset: string) => Buffer.from(iconv.encode(text, charset));

/** Waits until the active editor shows this file through the extension's own file system, perhaps with this text. */
export const exactEditor = (file: vscode.Uri, text?: string) =>
  eventually(() => {
    const editor = vscode.window.activeTextEditor!;
    assert.deepEqual([editor.document.uri.scheme, editor.document.uri.path], ['sgf-exact', file.path]);
    if (text !== undefined) assert.equal(editor.document.getText(), text);
    return editor;
  });

/** Opens a file that VS Code cannot keep by itself. */
export async function openAs(name: string, bytes: Uint8Array, text?: string) {
  const file = await createFile(name, bytes);
  await vscode.commands.executeCommand('vscode.open', file, { viewColumn: vscode.ViewColumn.One, preview: false });
  const editor = await exactEditor(file, text);
  return { file, editor, document: editor.document };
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
  const edit = new vscode.WorkspaceEdit();
  edit.insert(document.uri, document.positionAt(document.getText().lastIndexOf(')')), text);
  assert.ok(await vscode.workspace.applyEdit(edit));
}

export const diagnostic = (uri: vscode.Uri, wanted: string) =>
  waitUntil(() =>
    vscode.languages.getDiagnostics(uri).find(({ code }) => (typeof code === 'object' ? code.value : code) === wanted),
  ) as Promise<vscode.Diagnostic>;

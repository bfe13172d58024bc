import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually } from './wait';
import { boardFrame } from './workbench';

export const FAULTY_GAME = '(;SZ[9];B[cc];W[gg];B[zz])';

/** Problems, a hover and the board, for the active editor, which holds `FAULTY_GAME`. */
export async function assertMainFeatures(editor) {
  const { uri } = editor.document;
  await eventually(() => {
    const errors = vscode.languages
      .getDiagnostics(uri)
      .filter(({ severity }) => severity === vscode.DiagnosticSeverity.Error);
    assert.deepEqual(
      errors.map(({ range }) => editor.document.getText(range)),
      ['zz'],
    );
  });

  const onMove = editor.document.positionAt(FAULTY_GAME.indexOf('gg'));
  const [hover] = await vscode.commands.executeCommand('vscode.executeHoverProvider', uri, onMove);
  assert.match(hover.contents.map(({ value }) => value).join(), /G3[^]*data:image\/svg/);

  editor.selection = new vscode.Selection(onMove, onMove);
  await vscode.commands.executeCommand('sgf.showPreviewToSide');
  await eventually(async () => assert.equal(await boardFrame().locator('[data-board] [data-stone]').count(), 2));
}

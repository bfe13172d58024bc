import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, openFile, page, screenshot } from './support';
import { outlastAutomaticActions } from './support/typing';

const run = vscode.commands.executeCommand;
const SWALLOWED = '(;SZ[9]DT[];B[aa]C[good;W[ee];B[eg])';

async function openChecked(name, text) {
  const { document } = await openFile(name, text);
  await eventually(() => assert.notDeepEqual(vscode.languages.getDiagnostics(document.uri), []));
  await page.locator('.squiggly-warning').first().waitFor();
  await outlastAutomaticActions(document);
  return document;
}

describe('a game whose reading is in doubt', () => {
  it('cannot be refactored, and the menu says why', async () => {
    const document = await openChecked('refactor.sgf', SWALLOWED);
    await page.keyboard.press('Control+Shift+R');
    await page.locator('.action-widget').getByText('lost its "]" before "W[ee]"').waitFor();
    await screenshot('refactorings-in-doubt');
    await page.keyboard.press('Enter');
    assert.equal(document.getText(), SWALLOWED);
  });

  it('is left alone by Fix All, which says so', async () => {
    const document = await openChecked('fix-all.sgf', `(;SZ[9]DT[])\n${SWALLOWED}`);
    await run('editor.action.fixAll');
    await page.locator('.notification-toast').getByText('Game 2 was left alone.').waitFor();
    await eventually(() => assert.equal(document.getText(), `(;SZ[9])\n${SWALLOWED}`));
    await outlastAutomaticActions(document);
    await run('editor.action.fixAll');
    await page.locator('.monaco-editor-overlaymessage').getByText('Game 2 was left alone.').waitFor();
    await screenshot('fix-all-in-doubt');
  });
});

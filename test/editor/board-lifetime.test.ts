// The board among the other things that happen to a file: locks, new names, diffs.
import assert from 'node:assert/strict';
import { existsSync, renameSync } from 'node:fs';
import * as vscode from 'vscode';
import { boardFrame, createFile, eventually, fileNamed, page, setSetting, waitUntil } from './support';
import { clickBoard, expectShown, expectStones, expectText, focusBoard, openBoard, tabLabels } from './support/board';
import { begin, beside, pick } from './support/diagrams';
import { clickPoints, myTurn, notification } from './support/play';
import { answerSaveDialog } from './support/save-dialog';

const run = vscode.commands.executeCommand;
const tabs = () => tabLabels().flat();

async function changeFiles(describe) {
  const change = new vscode.WorkspaceEdit();
  describe(change);
  assert.ok(await vscode.workspace.applyEdit(change));
}

async function playBothSides() {
  begin('sgf.playFromHere');
  await page.locator('.quick-input-title', { hasText: 'Play from Here' }).waitFor();
  await pick('Play both sides');
  await myTurn();
}

describe('The board and its file', () => {
  const locks = {
    setting: () => setSetting('files.readonlyInclude', { '**/locked-setting.sgf': true }),
    session: () => run('workbench.action.files.setActiveEditorReadonlyInSession'),
  };
  for (const [name, lock] of Object.entries(locks)) {
    it(`leaves alone a file that is read-only by a ${name}, and keeps the comment that it did not take`, async () => {
      const { document } = await openBoard(`locked-${name}.sgf`, '(;SZ[9];|B[aa])');
      await lock();
      await clickBoard('ee');
      await expectShown('[role=alert]', /^This file is read-only\.$/);
      await boardFrame().getByRole('textbox', { name: 'Comment' }).fill('Worth keeping');
      await page.keyboard.press('Escape');
      await expectShown('.unwritten', /Worth keeping/);
      begin('sgf.playFromHere');
      await notification('This file is read-only.');
      assert.deepEqual([document.getText(), document.version], ['(;SZ[9];B[aa])', 1]);
    });
  }

  it('leaves alone a text that was made read-only with unsaved changes', async () => {
    const { document } = await openBoard('locked-late.sgf', '(;SZ[9]|)');
    await clickBoard('ee');
    await expectStones('Bee');
    await run('workbench.action.focusFirstEditorGroup');
    await locks.session();
    await clickBoard('cc');
    await expectShown('[role=alert]', /read-only/);
    assert.equal(document.getText(), '(;SZ[9];B[ee])');
  });

  for (const from of ['board', 'text']) {
    it(`carries the tab, the board and the game over a first save from the ${from}`, async () => {
      await vscode.window.showTextDocument(
        await vscode.workspace.openTextDocument({ language: 'sgf', content: '(;SZ[9])' }),
      );
      await playBothSides();
      await clickPoints('ee');
      await expectShown('.play-bar', /Your move, White/);
      if (from === 'text') await run('workbench.action.focusFirstEditorGroup');
      await page.keyboard.press('ControlOrMeta+s');
      const file = fileNamed(`first-${from}.sgf`);
      await answerSaveDialog(file);
      await eventually(() => assert.deepEqual(tabs(), [`first-${from}.sgf`, `Board: first-${from}.sgf`]));
      await clickPoints('cc');
      await expectText(await vscode.workspace.openTextDocument(file), '(;SZ[9]PB[Human]PW[Human];B[ee];W[cc])');
      await expectShown('.play-bar', /Your move, Black/);
    });
  }

  it('follows a rename of the file or its folder, with the game, and says that a file was deleted', async () => {
    const { document } = await openBoard('old/before.sgf', '(;SZ[9];|B[aa];W[bb])', { hideText: true });
    await changeFiles((change) => change.renameFile(document.uri, beside(document, 'after.sgf')));
    await waitUntil(() => tabs().includes('Board: after.sgf'));
    await expectStones('Baa');
    await playBothSides();
    const before = await boardFrame().locator('main').elementHandle();
    await changeFiles((change) => change.renameFile(beside(document, '../old'), beside(document, '../new')));
    const moved = await vscode.workspace.openTextDocument(beside(document, '../new/after.sgf'));
    // The board is drawn anew for the moved file.
    await before.waitForElementState('hidden');
    await clickPoints('cc');
    await expectText(moved, '(;SZ[9];B[aa](;W[bb])(;W[cc]))');
    await moved.save();
    await changeFiles((change) => change.deleteFile(moved.uri));
    await expectShown('.notice', /after\.sgf was deleted/);
  });

  for (const hideText of [false, true]) {
    it(`does not bring back a file that another program has moved, with the text ${hideText ? 'hidden' : 'beside it'}`, async () => {
      await setSetting('files.autoSave', 'afterDelay');
      const { document } = await openBoard('here.sgf', '(;SZ[9]|)', { hideText });
      await clickBoard('aa');
      await expectStones('Baa');
      await waitUntil(() => !document.isDirty);
      renameSync(document.uri.fsPath, beside(document, 'there.sgf').fsPath);
      await page.keyboard.press('ControlOrMeta+z');
      await expectShown('[role=alert]', /deleted or moved/);
      await page.keyboard.press('ArrowLeft');
      await expectStones('');
      await clickBoard('ee');
      await expectShown('[role=alert]', /deleted or moved/);
      assert.deepEqual([document.isDirty, existsSync(document.uri.fsPath)], [false, false]);
    });
  }

  it('undoes in an open diff, and leaves it open', async () => {
    const [older, newer] = [await createFile('older.sgf', '(;SZ[9])'), await createFile('newer.sgf', '(;SZ[9]C[x])')];
    await run('vscode.diff', older, newer, 'Changes');
    await run('sgf.showPreviewToSide', newer);
    await focusBoard();
    await clickBoard('ee');
    await expectStones('Bee');
    await page.keyboard.press('ControlOrMeta+z');
    await expectStones('');
    assert.deepEqual(tabs(), ['Changes', 'Board: newer.sgf']);
  });
});

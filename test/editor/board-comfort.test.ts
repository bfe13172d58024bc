// The board among the mouse, the tabs and the text around it.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, createFile, eventually, page, setSetting, waitUntil } from './support';
import { expectShown, expectStones, expectText, focusBoard, measureBoard, openBoard, tabLabels } from './support/board';
import { begin, pick } from './support/diagrams';

const run = vscode.commands.executeCommand;

describe('The board in daily use', () => {
  it('opens its menu on a right click, for the node under the mouse', async () => {
    const { document } = await openBoard('right-click.sgf', '(;|SZ[9](;B[aa])(;B[bb]))');
    await boardFrame().locator('[data-node="2"]').click({ button: 'right' });
    await expectStones('Bbb');
    await boardFrame().getByRole('menuitem', { name: 'Make Main Line' }).click();
    await expectText(document, '(;SZ[9](;B[bb])(;B[aa]))');
  });

  it('stays in its place when the tree gains variations', async () => {
    const editor = await openBoard('still.sgf', '(;|SZ[19](;B[aa]))');
    await boardFrame().locator('[data-node="1"]').waitFor();
    const before = (await measureBoard())('ss');
    await editor.edit((change) => change.insert(new vscode.Position(0, 16), '(;B[bb])'.repeat(5)));
    await boardFrame().locator('[data-node="6"]').waitFor({ state: 'attached' });
    await eventually(async () => assert.deepEqual((await measureBoard())('ss'), before));
  });

  it('marks its node in the text for as long as it has the focus', async () => {
    await openBoard('marked.sgf', '(;SZ[9]\n;B[aa]\n;|W[bb])');
    const mark = page.locator('.view-overlays [class*=TextEditorDecorationType]');
    await focusBoard();
    await eventually(async () => {
      const [box, line] = [await mark.boundingBox(), await page.locator('.view-line', { hasText: 'bb' }).boundingBox()];
      assert.equal(box?.y, line?.y);
    });
    await run('workbench.action.focusFirstEditorGroup');
    await mark.waitFor({ state: 'detached' });
  });

  it('is not covered by a record that is previewed while it has the focus', async () => {
    await setSetting('sgf.board.autoOpen', true);
    const next = await createFile('next.sgf', '(;SZ[9];B[cc];W[dd])');
    await openBoard('former.sgf', '(;SZ[9]|)');
    await focusBoard();
    await run('vscode.open', next, { preview: true, selection: new vscode.Range(0, 9, 0, 9) });
    await eventually(() => assert.deepEqual(tabLabels(), [['former.sgf', 'next.sgf'], ['Board: next.sgf']]));
    await expectStones('Bcc');
  });

  it('is not covered by a new game either', async () => {
    await openBoard('earlier.sgf', '(;SZ[9]|)');
    await focusBoard();
    await waitUntil(() => !vscode.window.activeTextEditor);
    begin('sgf.newGame');
    await pick('Chess');
    await expectShown('.position', /White to play/);
    await eventually(() =>
      assert.deepEqual(
        tabLabels().map(({ length }) => length),
        [2, 1],
      ),
    );
  });

  it('writes a comment as soon as a shortcut begins, which might close the board', async () => {
    const { document } = await openBoard('hasty.sgf', '(;SZ[9]|)');
    const box = boardFrame().getByRole('textbox', { name: 'Comment' });
    // So that no pause writes it.
    await box.evaluate((element) => void (element.ownerDocument.defaultView.setTimeout = () => 0));
    await box.fill('Last words');
    await box.press('Control');
    await expectText(document, '(;SZ[9]C[Last words])');
  });

  it('gives the komi and the result as players know them', async () => {
    await openBoard('facts.sgf', '(;AP[foxwq]EV[Club]KM[375]RE[0])');
    await expectShown('.facts', /^Club · Komi 7\.5 · Draw$/);
  });
});

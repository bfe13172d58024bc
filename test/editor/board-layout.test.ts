// The room that the board gives to its parts, and the editor groups that it shares with the text.
import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, createFile, eventually, page } from './support';
import { clickBoard, commentBox, expectStones, focusBoard, openBoard, tabLabels } from './support/board';

const run = vscode.commands.executeCommand;
const REVIEW = `(;SZ[19]PB[Ann]PW[Bo]KM[6.5]C[A review]${'(;B[aa]SBKV[60];W[bb]SBKV[30])'.repeat(9)})`;
const splitter = () => boardFrame().getByRole('separator');
const heightOf = async (locator) => (await locator.boundingBox()).height;

/** Gives the view this size, whatever the window's. */
async function resizeView(width, height) {
  await page
    .locator('iframe.webview.ready:visible')
    .evaluate(({ style }, size) => Object.assign(style, size), { width: `${width}px`, height: `${height}px` });
  await eventually(async () => assert.equal((await boardFrame().locator('body').boundingBox()).width, width));
}

describe("The board's layout", () => {
  it('gives the comments of a review seven lines, beside the text in a window of 1280 by 800', async () => {
    await openBoard('review.sgf', REVIEW);
    await resizeView(466, 708);
    await eventually(async () => assert.ok((await heightOf(commentBox())) >= 7 * 19));
  });

  it('has a splitter above the comment, for the mouse and the keys, and remembers it', async () => {
    await openBoard('split.sgf', REVIEW);
    const before = await heightOf(commentBox());
    const expectGain = (gain) =>
      eventually(async () => assert.ok(Math.abs((await heightOf(commentBox())) - before - gain) <= 2));
    const { x, y, height } = await splitter().boundingBox();
    await page.mouse.move(x + 50, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + 50, y + height / 2 - 100, { steps: 3 });
    await page.mouse.up();
    await expectGain(100);
    await splitter().press('ArrowDown');
    await expectGain(80);
    await vscode.window.tabGroups.close(vscode.window.tabGroups.all[1].tabs);
    await openBoard('split-again.sgf', REVIEW);
    await expectGain(80);
    await splitter().dblclick();
    await expectGain(0);
  });

  it('shows the whole move number in a narrow panel', async () => {
    await openBoard('narrow.sgf', `(;SZ[19]${';B[];W[]'.repeat(92)};B[pd];|W[qq])`);
    await resizeView(260, 700);
    await boardFrame().locator('.goban').hover();
    const isWhole = (number) =>
      number.getBoundingClientRect().right <= number.parentElement.getBoundingClientRect().right &&
      number.parentElement.scrollWidth <= number.parentElement.clientWidth;
    assert.ok(await boardFrame().locator('.position strong').evaluate(isWhole));
  });

  it('is not covered by a record from Quick Open', async () => {
    await createFile('quickly-opened.sgf', '(;SZ[9]AB[cc])');
    await openBoard('first.sgf', '(;SZ[9]|)');
    await focusBoard();
    await page.keyboard.press('ControlOrMeta+p');
    await page.locator('.quick-input-box input:focus').waitFor();
    await page.keyboard.type('quickly-opened');
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: 'quickly-opened.sgf' }).waitFor();
    await page.keyboard.press('Enter');
    await expectStones('Bcc');
    await eventually(() =>
      assert.deepEqual(tabLabels(), [['first.sgf', 'quickly-opened.sgf'], ['Board: quickly-opened.sgf']]),
    );
  });

  it('leaves no locked group behind', async () => {
    const { document } = await openBoard('last.sgf', '(;SZ[9]|)');
    for (const left of [[['Board: last.sgf']], [[]]]) {
      await run('workbench.action.closeActiveEditor');
      await eventually(() => assert.deepEqual(tabLabels(), left));
    }
    await run('vscode.open', document.uri);
    await eventually(() => assert.deepEqual(tabLabels(), [['last.sgf']]));
  });

  it('opens a closed text beside the board when it is edited', async () => {
    await openBoard('closed.sgf', '(;SZ[9]|)');
    await run('workbench.action.closeActiveEditor');
    await eventually(() => assert.deepEqual(tabLabels(), [['Board: closed.sgf']]));
    await clickBoard('ee');
    await expectStones('Bee');
    await eventually(() => assert.deepEqual(tabLabels().sort(), [['Board: closed.sgf'], ['closed.sgf']]));
    await page.keyboard.press('ArrowLeft');
    await expectStones('');
  });
});

import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, eventually, openFile, page, setSetting, waitUntil } from './support';
import {
  button,
  expectFocus,
  expectShown,
  expectStones,
  expectText,
  focusBoard,
  measureBoard,
  openBoard,
  putCursor,
} from './support/board';

const run = vscode.commands.executeCommand;
const count = (selector) => boardFrame().locator(selector).count();
const expectCount = (selector, expected) => eventually(async () => assert.equal(await count(selector), expected));

describe('The board', () => {
  it('opens from the title bar, and changes as the cursor crosses a capture', async () => {
    const editor = await openFile('capture.sgf', '(;SZ[9];B[ba];W[aa];B[ab])');
    putCursor(editor, 15);
    await page.getByRole('button', { name: 'Open Board to the Side' }).click();
    await expectStones('Bba Waa');
    putCursor(editor, 23);
    await expectStones('Bba Bab');
    await expectShown('[data-player=B] .captures', /1$/);
    await expectCount('[data-board] .highlights circle', 1);
  });

  it('follows typing, also through a half-typed node', async () => {
    await openBoard('typing.sgf', '(;SZ[9];B[aa]|)');
    await page.locator('.monaco-editor textarea, .monaco-editor .native-edit-context').first().focus();
    await page.keyboard.type(';W[b');
    await expectShown('.position', /Move 2/);
    await expectStones('Baa');
    await page.keyboard.type('b');
    await expectStones('Baa Wbb');
  });

  it('moves the cursor by keys, remembers the variation and keeps the focus', async () => {
    const text = '(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd];B[ee]))';
    const { document } = await openBoard('keys.sgf', text);
    const press = async (key, marked) => {
      await page.keyboard.press(key);
      await expectText(document, text.replace(marked.replace('|', ''), marked));
    };
    await focusBoard();
    await press('ArrowRight', 'B[aa]|');
    await expectCount('[data-hint=W]', 2);
    await press('ArrowRight', '|W[bb]');
    await press('ArrowDown', '|W[dd]');
    await press('Home', '|SZ');
    await press('End', 'B[ee]|');
    await expectStones('Baa Bee Wdd');
    assert.ok(vscode.window.tabGroups.activeTabGroup.activeTab!.input instanceof vscode.TabInputWebview);
  });

  it('moves by the wheel, the buttons, the slider, the tree, the chart and autoplay', async () => {
    await openBoard('controls.sgf', '(;SZ[9];B[aa]SBKV[60];W[bb]SBKV[30]C[Hm];B[cc]SBKV[45];W[aa]SBKV[90])');
    await page.mouse.move(...(await measureBoard())('ed'));
    await expectShown('.pointed', /E6 ed/);
    await page.mouse.wheel(0, 120);
    await expectStones('Baa');
    await button('Forward').click();
    await expectShown('.chart h2', /White 70.0%/);
    await boardFrame().getByRole('slider').fill('3');
    await expectStones('Baa Bcc Wbb');
    await expectCount('[data-node="2"] .has-comment', 1);
    await expectCount('[data-node="4"] .warning', 1);
    await boardFrame().locator('[data-node="1"]').click();
    await expectStones('Baa');
    await boardFrame().locator('.chart').click();
    await expectShown('.position', /Move 2/);
    await button('Autoplay').click();
    await expectShown('.position', /Move 4/);
    await button('Autoplay').waitFor();
  });

  it('stops autoplay when the focus leaves the board, or the text changes', async () => {
    const editor = await openBoard('autoplay.sgf', `(;SZ[9]${';B[];W[]'.repeat(50)})`);
    const interruptions = [
      () => run('workbench.action.focusFirstEditorGroup'),
      () => editor.edit((change) => change.insert(new vscode.Position(0, 7), 'KM[6]')),
      () => page.keyboard.press('c'),
    ];
    for (const interrupt of interruptions) {
      await button('Autoplay').click();
      await button('Pause').waitFor();
      await interrupt();
      await button('Autoplay').waitFor();
    }
  });

  it('keeps the comment in view under the tools, the chart and the tree', async () => {
    await openBoard('crowded.sgf', `(;SZ[19]${'(;B[aa]SBKV[60];W[bb]SBKV[30])'.repeat(9)})`);
    await run('workbench.view.explorer');
    await button('Tools').click();
    await boardFrame().locator('.palette').waitFor();
    const fits = (box) => box.getBoundingClientRect().bottom <= box.ownerDocument.body.clientHeight;
    await waitUntil(() => boardFrame().locator('.comment').evaluate(fits));
  });

  it('ends a run of key presses on the right node of a large tree, and draws only part of that tree', async () => {
    const branches = Array.from({ length: 3000 }, () => `(${';B[];W[]'.repeat(20)})`).join('\n');
    await openBoard('large.sgf', `(;SZ[9]\n${branches})`);
    await focusBoard();
    await Promise.all(Array.from({ length: 33 }, () => page.keyboard.press('ArrowRight')));
    await expectShown('.position', /Move 33/);
    await boardFrame()
      .locator('.graph')
      .evaluate((graph) => graph.scrollTo(0, graph.scrollHeight));
    await boardFrame().locator('[data-node="119961"]').click();
    await expectShown('.position', /Move 1 /);
    assert.ok((await count('[data-node]')) < 3000);
  });

  it('finds a game in a collection', async () => {
    await openBoard('several.sgf', '(;SZ[9]GN[First];B[aa])\n(;SZ[9]GN[Second]AB[bb])\n(;SZ[9]GN[Third]AW[cc])');
    await expectShown('.games', /Game 1 of 3/);
    await button('Choose a game').click();
    await page.getByRole('option', { name: /Third/ }).waitFor();
    await page.keyboard.type('third');
    await page.getByRole('option', { name: /First/ }).waitFor({ state: 'detached' });
    await page.keyboard.press('Enter');
    await expectStones('Wcc');
    await expectFocus('.stage');
    await Promise.all(['[', '['].map((key) => page.keyboard.press(key)));
    await expectShown('.games', /Game 1 of 3/);
    await button('Next game').click();
    await expectStones('Bbb');
    // As AltGr is reported on Windows.
    await page.keyboard.press('Control+Alt+]');
    await expectStones('Wcc');
  });

  it('opens by itself with the setting, follows the active file, and says why there is no board', async () => {
    await setSetting('sgf.board.autoOpen', true);
    await openFile('automatic.sgf', '(;SZ[9]AB[aa])');
    await expectStones('Baa');
    await openFile('hex.sgf', '(;GM[11]SZ[11];B[a1])');
    await expectShown('.notice', /record of Hex/);
    await openFile('empty.sgf', '');
    await expectShown('.notice', /no game/);
  });

  it('keeps the text of a file as text', async () => {
    const markup = '<img src=x><b>bold</b>';
    await openBoard('markup.sgf', `(;SZ[9]PB[${markup}]GN[${markup}]N[${markup}]LB[aa:<img>]C[</textarea>${markup}])`);
    await expectShown('[data-player=B] .name', /^<img src=x>/);
    assert.equal(await boardFrame().getByRole('textbox').inputValue(), `</textarea>${markup}`);
    assert.equal(await count('img, b'), 0);
  });

  it('carries on after its page reloads, the server restarts, and the text is closed', async () => {
    await openBoard('lasting.sgf', '(;SZ[9];|B[aa];W[bb];B[cc];W[dd])');
    await boardFrame()
      .locator('body')
      .evaluate((body) => body.classList.add('before-reload'));
    await run('workbench.action.webview.reloadWebviewAction');
    await waitUntil(async () => (await count('.before-reload')) === 0);
    await expectStones('Baa');
    await run('sgf.restartServer');
    await button('Forward').click();
    await expectStones('Baa Wbb');
    await vscode.window.tabGroups.close(vscode.window.tabGroups.all[0].tabs);
    await page.keyboard.press('End');
    await expectStones('Baa Bcc Wbb Wdd');
  });
});

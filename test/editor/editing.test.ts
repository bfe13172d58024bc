import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, eventually, openFile, page, setSetting, waitUntil } from './support';
import { openAt, outlastAutomaticActions, suggestion } from './support/typing';

const run = vscode.commands.executeCommand;
const status = () => page.locator('.statusbar-item[id$="sgf.move"]');
const sees = (locator, expected) => eventually(async () => assert.equal((await locator.innerText()).trim(), expected));
const becomes = ({ document }, expected) => eventually(() => assert.equal(document.getText(), expected));

/** By keyboard, as the menu ignores the mouse until that has moved. */
async function chooseAction(title) {
  const focused = page.locator('.action-widget .monaco-list-row.focused');
  await page.locator('.action-widget .monaco-list-row', { hasText: title }).waitFor();
  while (!(await focused.innerText()).includes(title)) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
}

async function answer(question, text) {
  await page
    .locator(`.quick-input-widget input[placeholder^="${question}"], .quick-input-message:has-text("${question}")`)
    .first()
    .waitFor();
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
}

describe('editing', () => {
  it('completes a property by its name, then its value', async () => {
    const editor = await openAt('complete.sgf', '(;FF[4]|)');
    await page.keyboard.type('rul');
    await suggestion('RU').waitFor();
    await page.keyboard.press('Tab');
    await suggestion('Japanese').waitFor();
    await page.keyboard.press('Tab');
    await becomes(editor, '(;FF[4]RU[Japanese])');
  });

  it('shows inlay hints, as the settings say', async () => {
    await openAt('hints.sgf', '(;FF[4]|;B[pd])');
    const line = () => page.locator('.editor-instance .view-line').first().innerText();
    await eventually(async () => assert.match(await line(), /1\sQ16/));
    await setSetting('sgf.inlayHints.coordinates', false);
    await eventually(async () => assert.match(await line(), /\]\W*1\W*\)/));
  });

  it('leaves a very long line without inlay hints', async () => {
    const { document } = await openAt('long-line.sgf', `(;FF[4]|;B[pd]\n;W[dp]C[${'x '.repeat(100_000)}])`);
    const everything = new vscode.Range(0, 0, 2, 0);
    await eventually(async () => {
      const hints = await run<vscode.InlayHint[]>('vscode.executeInlayHintProvider', document.uri, everything);
      assert.deepEqual(
        hints.map(({ position }) => position.line),
        [0],
      );
    });
  });

  it('formats and leaves the cursor on its value', async () => {
    const editor = await openAt('format.sgf', '(;FF[4];B[pd];W[d|p])');
    await run('editor.action.formatDocument');
    await becomes(editor, '(;FF[4]\n;B[pd]\n;W[dp]\n)\n');
    await eventually(() => assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [2, 4]));
  });

  it('leaves it there in a game that takes thousands of edits', async () => {
    const moves = ';B[]C[x];W[]'.repeat(600);
    const editor = await openAt('format-long.sgf', `(;FF[4]${moves};B[d|p]${moves})`);
    await run('editor.action.formatDocument');
    await eventually(() =>
      assert.deepEqual([editor.selection.active.line, editor.selection.active.character], [1201, 4]),
    );
  });

  it('leaves it there when such a game is refactored', async () => {
    const moves = '\n;B[]C[x]\n;W[]C[x]'.repeat(600);
    const editor = await openAt('strip-long.sgf', `(;FF[4]${moves}\n;B[d|p]${moves})`);
    await outlastAutomaticActions(editor.document);
    await run('editor.action.refactor');
    await chooseAction('Strip comments');
    await eventually(() => assert.doesNotMatch(editor.document.getText(), /C\[/));
    await run('type', { text: '?' });
    await eventually(() => assert.equal(editor.document.lineAt(1201).text, ';B[d?p]'));
  });

  it('refactors in one undo step', async () => {
    const editor = await openAt('promote.sgf', '(;FF[4](;B[aa])(;B[bb](;W[cc])(;W[d|d])))');
    await outlastAutomaticActions(editor.document);
    await run('editor.action.refactor');
    await chooseAction('main line');
    await becomes(editor, '(;FF[4](;B[bb](;W[dd])(;W[cc]))(;B[aa]))');
    await sees(status(), 'Move 2 of 2');
    await run('undo');
    await becomes(editor, '(;FF[4](;B[aa])(;B[bb](;W[cc])(;W[dd])))');
  });

  it('shows the game and move, and goes to a move of the current line', async () => {
    const editor = await openAt('moves.sgf', '(;FF[4])\n(;FF[4](;B[aa])(;B[b|b]\n;W[cc]\n;B[dd]))');
    await sees(status(), 'Game 2 of 2, Move 1 of 3 (variation)');
    await status().click();
    await answer('from 0 to 3', '3');
    await sees(status(), 'Game 2 of 2, Move 3 of 3 (variation)');
    assert.equal(editor.selection.active.line, 3);
    await openFile('notes.txt', 'No game');
    await status().waitFor({ state: 'hidden' });
  });

  it('does both for the board, with the text hidden', async () => {
    await openAt('board-moves.sgf', '(;FF[4]|;B[aa];W[bb];B[cc])');
    await run('sgf.showPreview');
    await boardFrame().locator('[data-board]').waitFor();
    await sees(status(), 'Move 1 of 3');
    await status().click();
    await answer('from 0 to 3', '2');
    await eventually(async () => assert.equal(await boardFrame().locator('[data-stone]').count(), 2));
    await sees(status(), 'Move 2 of 3');
  });

  it('starts a new game', async () => {
    const finished = run('sgf.newGame');
    await answer('Board size', '9x9');
    await answer('Handicap', '2');
    await answer('Komi', '');
    await finished;
    const { document } = await waitUntil(() => vscode.window.activeTextEditor);
    assert.equal(document.languageId, 'sgf');
    assert.match(
      document.getText(),
      /^\(;\nFF\[4\]GM\[1\]CA\[UTF-8\]SZ\[9\]\nDT\[[\d-]{10}\]\nKM\[0\.5\]\nHA\[2\]\nAB\[cg\]\[gc\]\n\)\n$/,
    );
    await eventually(async () => assert.equal(await boardFrame().locator('[data-stone]').count(), 2));
  });
});

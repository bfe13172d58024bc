import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { openFile } from './files';
import { eventually, waitUntil } from './wait';
import { boardFrame, page } from './workbench';

/** Opens a text, with the cursor at its `|`, and then its board: beside it, or in front of it. */
export async function openBoard(name: string, marked: string, { hideText = false } = {}) {
  const editor = await openFile(name, marked.replace('|', ''));
  putCursor(editor, Math.max(0, marked.indexOf('|')));
  await vscode.commands.executeCommand(hideText ? 'sgf.showPreview' : 'sgf.showPreviewToSide');
  await boardFrame().locator('.stage, .notice').first().waitFor();
  return editor;
}

export function putCursor(editor: vscode.TextEditor, offset: number) {
  const position = editor.document.positionAt(offset);
  editor.selection = new vscode.Selection(position, position);
}

/** Gives the board the keyboard without playing a move. */
export async function focusBoard() {
  await boardFrame().locator('.position').click();
  // VS Code learns of a webview's focus a moment later.
  await waitUntil(() => vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputWebview);
}

export const button = (name: string) => boardFrame().getByRole('button', { name, exact: true });

export const commentBox = () => boardFrame().getByRole('textbox', { name: 'Comment' });

/** Waits until keys go to an element that matches. */
export const expectFocus = (selector: string) =>
  waitUntil(() =>
    boardFrame()
      .locator('body')
      .evaluate(
        ({ ownerDocument }, wanted) => ownerDocument.hasFocus() && ownerDocument.activeElement!.matches(wanted),
        selector,
      ),
  );

/** The labels of the tabs, group by group. */
export const tabLabels = () => vscode.window.tabGroups.all.map((group) => group.tabs.map(({ label }) => label));

export async function chooseFromMenu(name: string) {
  await button('More actions').click();
  await boardFrame().getByRole('menu').getByText(name).click();
}

/** Where the points of the board are in the window. It takes `pd` for Go, and `e4` for chess. */
export async function measureBoard() {
  const board = boardFrame().locator('[data-board]');
  const [columns, rows] = (await board.getAttribute('data-board'))!.split('x').map(Number);
  const units = Number((await board.getAttribute('viewBox'))!.split(' ')[2]);
  const { x, y, width, height } = (await board.boundingBox())!;
  const cell = (40 * width) / units;
  return (point: string): [number, number] => {
    const column = point.charCodeAt(0) - 97;
    const row = /\d/.test(point) ? rows - Number(point[1]) : point.charCodeAt(1) - 97;
    return [x + width / 2 + (column - (columns - 1) / 2) * cell, y + height / 2 + (row - (rows - 1) / 2) * cell];
  };
}

export async function clickBoard(...points: string[]) {
  const at = await measureBoard();
  for (const point of points) await page.mouse.click(...at(point));
}

/** Waits for the stones to be these, such as `Baa Wbb`: Black first, then row by row. */
export const expectStones = (expected: string) =>
  eventually(async () => {
    const stones = await boardFrame()
      .locator('[data-stone]')
      .evaluateAll((all) => all.map(({ dataset }) => `${dataset.stone}${dataset.point}`));
    assert.equal(stones.join(' '), expected);
  });

/** Waits for the text to be this, with the cursor at its `|` if it has one. */
export const expectText = (document: vscode.TextDocument, expected: string) =>
  eventually(() => {
    const text = document.getText();
    if (!expected.includes('|')) return assert.equal(text, expected);
    const editor = vscode.window.visibleTextEditors.find((each) => each.document === document)!;
    const offset = document.offsetAt(editor.selection.active);
    return assert.equal(`${text.slice(0, offset)}|${text.slice(offset)}`, expected);
  });

export const expectShown = (selector: string, pattern: RegExp) =>
  eventually(async () => assert.match((await boardFrame().locator(selector).textContent())!, pattern));

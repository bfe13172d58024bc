import * as vscode from 'vscode';
import { boardFrame, createFile, page } from '../support';
import { button, expectShown, focusBoard, openBoard } from '../support/board';

describe('the archive in the web build', () => {
  it('explores a region that is chosen by keyboard, and follows a deleted file', async () => {
    const other = await createFile('other.sgf', '(;SZ[12]RE[W+R];B[hh];W[ih];B[bb])');
    await openBoard('mine.sgf', '(;SZ[12];W[kb];B[ee]|)');
    await focusBoard();
    await page.keyboard.press('m');
    await expectShown('.total', /^1 game$/);
    const [left, right, up, down] = ['Left', 'Right', 'Up', 'Down'].map((way) => `Shift+Arrow${way}`);
    for (const key of ['Enter', left, up, 'r', right, right, down, down, 'r']) await page.keyboard.press(key);
    await boardFrame().getByText('D9–F7').waitFor();
    await button('Add White F8 to the record').waitFor();
    await expectShown('.total', /^2 games$/);
    await vscode.workspace.fs.delete(other);
    await expectShown('.total', /^1 game$/);
  });
});

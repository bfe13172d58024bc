import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, openFile, page, screenshot } from './support';
import { begin, beside, pick, readPng, saveAs } from './support/diagrams';

const KO = '(;SZ[5]AB[ba][ab][bc]AW[ca][db][cc];W[bb];B[cb];W[ee];B[ed];W[bb])';
const atEnd = (editor) => (editor.selection = new vscode.Selection(0, KO.length - 2, 0, KO.length - 2));
const input = () => page.locator('.quick-input-box input');

describe('diagram commands', () => {
  it('exports the position at the cursor as SVG', async () => {
    const editor = await openFile('export.sgf', '(;SZ[9];B[cc];W[gg];B[ee])');
    editor.selection = new vscode.Selection(0, 15, 0, 15);
    begin('sgf.exportDiagram');
    await page.getByText('Export Diagram: Move 2').waitFor();
    await screenshot('diagram-list');
    await pick('SVG');
    const svg = String(await saveAs(beside(editor.document, 'export-2.svg')));
    assert.deepEqual(svg.match(/(?<=data-point=")\w+/g), ['cc', 'gg']);
  });

  it('keeps the PNG of a full wooden board under 500 KB', async () => {
    const points = [...'abcdefghijklmnopqrs'].flatMap((x, _, all) => all.map((y) => `[${x}${y}]`));
    const stones = (remainders) =>
      points.filter((_, index) => remainders.includes((index * index + (index >> 2)) % 7)).join('');
    const { document } = await openFile('full.sgf', `(;SZ[19]AB${stones([0, 2, 3])}AW${stones([1, 4, 6])})`);
    begin('sgf.exportDiagram');
    await pick('PNG');
    assert.ok((await saveAs(beside(document, 'full-0.png'))).length < 500_000);
  });

  it('exports a PNG in the print style', async () => {
    const { document } = await openFile('picture.sgf', '(;SZ[3]AB[bb])');
    begin('sgf.exportDiagram');
    await pick('Style');
    await page.getByText('black and white').waitFor();
    await pick('PNG');
    const png = await saveAs(beside(document, 'picture-0.png'));
    assert.deepEqual(
      await readPng(png, [
        [190, 190],
        [120, 120],
      ]),
      {
        size: [360, 360],
        colours: [
          [0, 0, 0, 255],
          [255, 255, 255, 255],
        ],
      },
    );
    assert.equal(vscode.window.tabGroups.activeTabGroup.tabs.length, 1);
  });

  it("copies numbered moves as Sensei's Library text, and refuses a range that the game lacks", async () => {
    atEnd(await openFile('copy.sgf', KO));
    begin('sgf.copyDiagram');
    await pick('Move numbers');
    await eventually(async () => assert.equal(await input().inputValue(), '1-5'));
    await input().fill('9-12');
    await page.locator('.quick-input-message', { hasText: 'There is no move 9' }).waitFor();
    await input().fill('1-5');
    await page.locator('.quick-input-message', { hasText: 'There is no move 9' }).waitFor({ state: 'hidden' });
    await input().press('Enter');
    await pick("Sensei's");
    await eventually(async () =>
      assert.deepEqual((await vscode.env.clipboard.readText()).split(/\r?\n/).slice(0, 4), [
        '$$Wc5 Moves 1–5. 5 at 1',
        '$$ +-----------+',
        '$$ | . X O . . |',
        '$$ | X 1 2 O . |',
      ]),
    );
  });

  it('says that FG turns the coordinates off, and can turn them on', async () => {
    atEnd(await openFile('figure.sgf', KO.replace('SZ[5]', 'SZ[5]FG[1:Ko]')));
    begin('sgf.copyDiagram');
    await pick('Move numbers');
    await page.locator('.quick-input-title', { hasText: 'Move Numbers' }).waitFor();
    await input().press('Enter');
    await pick(/Coordinates\s*off/);
    await page.locator('.monaco-list-row', { hasText: /Coordinates\s*on/ }).waitFor();
    await pick('SVG');
    await eventually(async () => assert.match(await vscode.env.clipboard.readText(), /class="coordinates"/));
  });

  it('copies a PNG to the clipboard', async () => {
    await vscode.env.clipboard.writeText('before');
    await openFile('clipboard.sgf', '(;SZ[3]AB[bb])');
    begin('sgf.copyDiagram');
    await pick('PNG');
    await page.getByText('Copied the diagram as PNG').waitFor();
    await page.locator('.monaco-editor.focused').waitFor();
    assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ['image/png']);
  });

  it('says why a record has no diagram', async () => {
    await openFile('no-diagram.sgf', '(;GM[11];B[a1])');
    begin('sgf.copyDiagram');
    await page.locator('.notification-toast', { hasText: 'This is a record of Hex.' }).waitFor();
  });
});

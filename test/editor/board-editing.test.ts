import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, eventually, page, waitUntil } from './support';
import {
  button,
  chooseFromMenu,
  clickBoard,
  commentBox,
  expectFocus,
  expectShown,
  expectStones,
  expectText,
  focusBoard,
  measureBoard,
  openBoard,
} from './support/board';

async function pressOnBoard(key) {
  await expectFocus('.stage');
  await page.keyboard.press(key);
}

describe('Editing on the board', () => {
  for (const hideText of [false, true]) {
    it(`plays, comments, undoes and redoes with the text ${hideText ? 'hidden' : 'beside it'}`, async () => {
      const { document } = await openBoard(`play-${hideText}.sgf`, '(;SZ[9]XY[kept];|B[aa];W[bb])', { hideText });
      await clickBoard('cc', 'dd');
      const played = '(;SZ[9]XY[kept];B[aa](;W[bb])(;W[cc];B[dd]))';
      await expectText(document, played);
      await expectStones('Baa Bdd Wcc');
      await commentBox().fill('a]b\\');
      await page.keyboard.press('Escape');
      await expectText(document, played.replace('B[dd]', 'B[dd]C[a\\]b\\\\]'));

      await pressOnBoard('ControlOrMeta+z');
      await expectText(document, played);
      await pressOnBoard('ControlOrMeta+z');
      await expectStones('Baa Wcc');
      await pressOnBoard('ControlOrMeta+z');
      await expectText(document, '(;SZ[9]XY[kept];B[aa];W[bb])');
      await expectStones('Baa');
      await pressOnBoard('ControlOrMeta+Shift+z');
      await expectStones('Baa Wcc');
      await pressOnBoard('ControlOrMeta+s');
      await waitUntil(() => !document.isDirty);
      await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
      await expectText(document, '(;SZ[9]XY[kept];B[aa](;W[bb])(;|W[cc]))');
    });
  }

  it('refuses an illegal move with the reason, and the same side plays on', async () => {
    const { document } = await openBoard('illegal.sgf', '(;SZ[9]AB[ba];|B[ab])');
    await clickBoard('aa');
    await expectShown('[role=alert]', /White A9 is suicide/);
    await clickBoard('ee');
    await button('Pass').click();
    await expectText(document, '(;SZ[9]AB[ba];B[ab];W[ee];B[]|)');
  });

  it('keeps every one of many fast clicks, also while the text is being typed in', async () => {
    const editor = await openBoard('fast.sgf', '(;SZ[9]C[];|B[ii])');
    const points = ['aa', 'ba', 'ca', 'da', 'ea', 'ac', 'bc', 'cc', 'dc', 'ec'];
    async function type() {
      for (let typed = 0; typed < 10;) {
        const change = new vscode.WorkspaceEdit();
        change.insert(editor.document.uri, new vscode.Position(0, 9), 'x');
        if (await vscode.workspace.applyEdit(change)) typed++;
        await new Promise((resume) => setTimeout(resume, 30));
      }
    }
    await Promise.all([clickBoard(...points), type()]);
    const moves = points.map((point, index) => `;${'WB'[index % 2]}[${point}]`).join('');
    await expectText(editor.document, `(;SZ[9]C[xxxxxxxxxx];B[ii]${moves})`);
  });

  it('has tools for setup, marks, labels and arrows', async () => {
    const { document } = await openBoard('tools.sgf', '(;|SZ[9])');
    await button('Tools').click();
    const uses = {
      'Add black stones': ['aa', 'bb'],
      'Remove stones': ['aa'],
      Triangle: ['bb'],
      Letter: ['cc', 'dd'],
      Arrow: ['ee', 'ff'],
    };
    for (const [tool, points] of Object.entries(uses)) {
      await button(tool).click();
      await clickBoard(...points);
    }
    await button('Text label').click();
    await page.keyboard.type('e');
    await page.keyboard.press('Backspace');
    await clickBoard('gg');
    await expectShown('[role=alert]', /Type the text of the label first/);
    await boardFrame().locator('.palette input:focus').waitFor();
    await page.keyboard.type('a:]');
    await clickBoard('gg');
    await expectText(document, '(;SZ[9]AB[bb]TR[bb]LB[cc:A][dd:B][gg:a\\:\\]]AR[ee:ff]|)');
  });

  it('promotes and deletes variations', async () => {
    const { document } = await openBoard('variations.sgf', '(;SZ[9](;B[aa])(;B[bb];W[cc];|B[dd]))');
    await chooseFromMenu('Make Main Line');
    await expectText(document, '(;SZ[9](;B[bb];W[cc];B[dd]|)(;B[aa]))');
    await pressOnBoard('Delete');
    await expectText(document, '(;SZ[9](;B[bb];W[cc]|)(;B[aa]))');
    await chooseFromMenu('Delete Variation');
    await expectText(document, '(;|SZ[9];B[aa])');
  });

  it('plays by keyboard alone, and says what the pointer is on', async () => {
    const { document } = await openBoard('keyboard.sgf', '(;SZ[9];|B[ee])');
    await focusBoard();
    await page.keyboard.press('Shift+ArrowUp');
    await expectShown('[aria-live]', /E5, black stone/);
    await page.keyboard.press('Shift+ArrowUp');
    await page.keyboard.press('Enter');
    await expectText(document, '(;SZ[9];B[ee];W[ed]|)');
  });

  it('writes a comment to the node that it was typed for', async () => {
    const { document } = await openBoard('comment.sgf', '(;SZ[9];|B[aa];W[bb]C[Second])');
    const box = commentBox();
    await box.pressSequentially('Keep the end', { delay: 20 });
    await page.locator('.view-line').getByText('Second').click();
    await expectText(document, '(;SZ[9];B[aa]C[Keep the end];W[bb]C[Second])');
    await eventually(async () => assert.equal(await box.inputValue(), 'Second'));
  });

  it('undoes a comment pause by pause, from inside its box', async () => {
    const { document } = await openBoard('comment-undo.sgf', '(;SZ[9];B[aa]|)');
    const box = commentBox();
    await box.pressSequentially('one');
    await expectText(document, '(;SZ[9];B[aa]C[one]|)');
    await page.keyboard.insertText(' two');
    await page.keyboard.press('ControlOrMeta+z');
    await eventually(async () => assert.equal(await box.inputValue(), 'one'));
    await expectFocus('textarea');
    await page.keyboard.press('ControlOrMeta+Shift+z');
    await expectText(document, '(;SZ[9];B[aa]C[one two])');
  });

  it('moves chess pieces, and asks what a pawn becomes', async () => {
    const moves = ';W[a2-a4];B[b7-b5];W[a4-b5];B[h7-h6];W[b5-b6];B[h6-h5];W[b6-c7]';
    const { document } = await openBoard('chess.sgf', `(;GM[3]${moves}|)`);
    await clickBoard('h5', 'h3');
    await expectShown('[role=alert]', /h5/);
    const at = await measureBoard();
    await page.mouse.move(...at('h5'));
    await page.mouse.down();
    await page.mouse.move(...at('h4'), { steps: 3 });
    await page.mouse.up();
    await expectShown('.position', /h5-h4/);
    await clickBoard('c7', 'b8');
    await expectFocus('.promotion button');
    await page.keyboard.press('Shift+Tab');
    await expectFocus('.promotion button:last-child');
    await button('Knight').click();
    await expectText(document, `(;GM[3]${moves};B[h5-h4];W[c7-b8N]|)`);
  });
});

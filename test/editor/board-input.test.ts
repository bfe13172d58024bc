// The board under a quick hand: keys and clicks that come before the last one was answered, and where the focus goes.
import assert from 'node:assert/strict';
import { boardFrame, eventually, page, waitUntil } from './support';
import {
  button,
  chooseFromMenu,
  clickBoard,
  commentBox,
  expectFocus,
  expectStones,
  expectText,
  focusBoard,
  measureBoard,
  openBoard,
} from './support/board';

/** Sends the keys in order, without waiting for the window between them. */
const pressAtOnce = (...keys) => Promise.all(keys.map((key) => page.keyboard.press(key)));

describe('Keys and clicks on the board', () => {
  it('write a comment that is typed right after a step to the new node, behind its own comment', async () => {
    const { document } = await openBoard('quick.sgf', '(;SZ[9];|B[aa]C[First];W[bb]C[Second];B[cc])');
    await focusBoard();
    await pressAtOnce('ArrowRight', 'c', ...' go', 'Escape', 'ArrowRight', 'c', ...'on', 'Escape', 'ArrowLeft');
    await expectText(document, '(;SZ[9];B[aa]C[First];W[bb]C[Second go];B[cc]C[on])');
    await eventually(async () => assert.equal(await commentBox().inputValue(), 'Second go'));
  });

  it('write a comment that is typed right after a move to that move, and save it', async () => {
    const { document } = await openBoard('quick-move.sgf', '(;SZ[9];|B[aa]C[First])');
    await focusBoard();
    await page.keyboard.press('Shift+ArrowUp');
    await page.keyboard.press('Shift+ArrowDown');
    await pressAtOnce('Enter', 'c', ...'new');
    await page.keyboard.press('ControlOrMeta+s');
    await expectText(document, '(;SZ[9];B[aa]C[First];W[ab]C[new])');
    await waitUntil(() => !document.isDirty);
  });

  it('leave the file as it was when setup or the turn is changed and changed back', async () => {
    const text = '(;SZ[9];B[aa];W[bb])';
    const { document } = await openBoard('twice.sgf', '(;SZ[9];|B[aa];W[bb])');
    await chooseFromMenu('Switch Side to Play');
    await expectText(document, '(;SZ[9];B[aa](;W[bb])(;PL[B]))');
    await chooseFromMenu('Switch Side to Play');
    await expectText(document, text);
    await button('Tools').click();
    await button('Add black stones').click();
    await clickBoard('ee');
    await expectStones('Baa Bee');
    await clickBoard('ee');
    await expectText(document, text);
    await expectStones('Baa');
  });

  it('take a double click for one click', async () => {
    const { document } = await openBoard('double.sgf', '(;SZ[9]|)');
    await page.mouse.dblclick(...(await measureBoard())('ee'));
    await page.keyboard.press('ArrowLeft');
    await expectText(document, '(;|SZ[9];B[ee])');
    assert.equal(await boardFrame().locator('.refusal').count(), 0);
    await button('Tools').click();
    await button('Triangle').click();
    await page.mouse.dblclick(...(await measureBoard())('cc'));
    await clickBoard('dd');
    await expectText(document, '(;SZ[9]TR[cc][dd];B[ee])');
  });

  it('go to the board after a tool is chosen by keyboard', async () => {
    const { document } = await openBoard('tool-keys.sgf', '(;SZ[9];|B[ee])');
    await focusBoard();
    await page.keyboard.press('e');
    await button('Triangle').press('Enter');
    await page.keyboard.press('Shift+ArrowUp');
    await page.keyboard.press('Enter');
    await expectText(document, '(;SZ[9];B[ee]TR[ee])');
  });

  it('stay in the open menu, until Escape goes back to the board', async () => {
    const { document } = await openBoard('menu-keys.sgf', '(;SZ[9];|B[ee])');
    await button('More actions').press('Enter');
    await expectFocus('[role=menuitemcheckbox]:first-child');
    for (const key of ['Shift+Tab', ...Array(12).fill('Tab'), 'c', 'x']) {
      await page.keyboard.press(key);
      await expectFocus('#menu button');
    }
    await page.keyboard.press('Escape');
    await expectFocus('.stage');
    assert.equal(document.version, 1);
  });

  for (const [name, selector] of Object.entries({ 'label field': '.palette input', menu: '#menu button' })) {
    it(`save from the ${name}`, async () => {
      const { document } = await openBoard('save.sgf', '(;SZ[9]|)');
      await clickBoard('ee');
      await expectStones('Bee');
      await button('Tools').click();
      await button(name === 'menu' ? 'More actions' : 'Text label').click();
      await expectFocus(selector);
      await page.keyboard.press('ControlOrMeta+s');
      await waitUntil(() => !document.isDirty);
    });
  }

  it('remove a label of the obsolete L, and keep the other letters', async () => {
    const { document } = await openBoard('old-labels.sgf', '(;|SZ[9]L[aa][bb][cc])');
    await button('Tools').click();
    await button('Letter').click();
    await clickBoard('bb');
    await expectText(document, '(;SZ[9]L[aa]LB[cc:C])');
  });
});

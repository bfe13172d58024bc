import assert from 'node:assert/strict';
import iconv from 'iconv-lite';
import * as vscode from 'vscode';
import { boardFrame, createFile, eventually, page } from './support';
import { button, expectShown, expectStones, expectText, measureBoard, openBoard } from './support/board';
import { gamesFrame, openGamesView } from './support/games-view';

/** Other tests leave their records in the workspace, but none on a board of this size. */
const game = (info: string, moves: string) => `(;SZ[12]${info}${moves})`;

const expectTexts = (locator, expected: string[]) =>
  eventually(async () => assert.deepEqual(await locator.allTextContents(), expected));

describe('the archive', () => {
  it('explores a dragged region, opens a hit at its move, and adds a continuation', async () => {
    await createFile('turned.sgf', game('PB[Ann]PW[Bob]EV[Dragged]DT[2002]RE[W+R]', ';B[ff];W[fg];B[jj];W[ij]'));
    const legacy = game('CA[GBK]PB[古力]PW[常昊]EV[Dragged]DT[2001]RE[B+R]', ';B[cc];W[dc];B[jj]');
    await createFile('legacy.sgf', iconv.encode(legacy, 'gbk'));
    const { document } = await openBoard('mine.sgf', game('', ';B[cc];W[hh]|'));
    await button('Explore').click();
    const frame = boardFrame();
    await frame.getByRole('textbox', { name: 'Filter the games' }).fill('dragged');
    await expectShown('.archive-note span', /No game has this position/);

    const at = await measureBoard();
    await page.mouse.move(...at('dd'));
    await page.mouse.down();
    await page.mouse.move(at('aa')[0] - 25, at('aa')[1] - 25, { steps: 2 });
    await page.mouse.up();
    await expectTexts(frame.locator('.next-moves tbody tr'), ['aD10250%']);
    assert.equal(await frame.locator('[data-board] text', { hasText: /^a$/ }).count(), 1);
    assert.equal(document.isDirty, false);

    await frame.getByRole('option', { name: /Ann/ }).click();
    await expectStones('Bff Bjj Wfg');
    await expectTexts(button('Search the whole board'), ['J4–M1']);
    await frame.getByRole('option', { name: /古力/ }).click();
    await expectStones('Bcc');
    await expectShown('[data-player=B] .name', /古力/);

    await button('Back to where you were').click();
    await expectStones('Bcc Whh');
    await frame.locator('.next-moves[aria-busy=false]').waitFor();
    await button('Add White D10 to the record').click();
    await expectText(document, game('', ';B[cc];W[hh];W[dc]'));
  });

  it('lists games as text, draws few rows, follows a new file, and opens a game by keyboard', async () => {
    const many = Array.from({ length: 3000 }, (_, at) => game(`PB[Listed ${at}]DT[${4000 - at}]`, ';B[aa]'));
    await createFile('many.sgf', many.join('\n'));
    await openGamesView();
    await page.keyboard.type('listed');
    const frame = gamesFrame();
    await expectTexts(frame.getByRole('status'), ['3,000 games']);
    assert.ok((await frame.getByRole('listbox').getByRole('option').count()) < 60);

    const players = (await frame.locator('.players').first().boundingBox())!;
    const result = (await frame.locator('.result').first().boundingBox())!;
    assert.ok(result.y > players.y && players.x + players.width >= result.x, 'the names have the whole first line');

    const name = '<img src=x> Listed';
    await createFile('new.sgf', game(`PB[${name}]DT[1000]`, ''));
    await expectTexts(frame.getByRole('status'), ['3,001 games']);
    for (const key of ['ArrowDown', 'End']) await page.keyboard.press(key);
    await frame.getByText(name).waitFor();
    for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
    await expectShown('[data-player=B] .name', /Listed 2999/);
    assert.match(vscode.window.visibleTextEditors[0].document.fileName, /many\.sgf$/);
  });
});

// The first test needs GNU Go.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import * as vscode from 'vscode';
import { boardFrame, createFile, eventually, page, repositoryPath, setSetting, waitUntil } from './support';
import { button, expectShown, expectStones, expectText } from './support/board';
import { begin, pick } from './support/diagrams';
import { clickPoints, myTurn, notification, playFromEnd } from './support/play';

/** See test/support/mock-engine.mjs. */
async function mockEngine(name, moves) {
  const log = (await createFile(`${name}.log`, '')).fsPath;
  const command = `node "${repositoryPath('test/support/mock-engine.mjs')}" "${log}" moves=${moves} mortal=1`;
  return { command, log: () => readFileSync(log, 'utf8'), release: () => writeFileSync(`${log}.go`, '') };
}

const thinking = () => boardFrame().locator('[data-thinking]');
const stones = () => boardFrame().locator('[data-stone]').count();

describe('Play from Here', () => {
  it('opens the board and plays Go against GNU Go, up to a resignation', async () => {
    const { document } = await playFromEnd('gnugo.sgf', '(;SZ[9]KM[6.5])', 'Play Black');
    await clickPoints('aa');
    await eventually(async () => assert.equal(await stones(), 2));
    await clickPoints('ii');
    await eventually(async () => assert.equal(await stones(), 4));
    await button('Resign').click();
    await expectShown('[data-play-message]', /Black resigns; White wins/);
    assert.match(
      document.getText(),
      /^\(;SZ\[9\]KM\[6\.5\]PB\[Human\]PW\[Computer \(GNU Go [\d.]+\)\]RE\[W\+R\];B\[aa\];W\[..\];B\[ii\];W\[..\]\)$/,
    );
  });

  it('plays chess against the computer: a promotion, a check and a mate', async () => {
    const start = '(;GM[3]AE[a8:h1];AW[Ka1][Rb6][Rc1][a7]AB[Kh8]PL[W]';
    const { document } = await playFromEnd('play-chess.sgf', `${start})`, 'Play White');
    await clickPoints('a7', 'a8');
    await button('Rook').click();
    await waitUntil(() => /;W\[a7-a8R\];B\[h8-[gh]7\]\)$/.test(document.getText()));
    await boardFrame().locator('[data-piece="k"][data-square$="7"]').waitFor();
    await clickPoints('c1', 'c7');
    await expectShown('[data-play-message]', /White wins by checkmate/);
    assert.match(document.getText(), /RE\[W\+\]/);
  });

  it('starts from a new chess record', async () => {
    begin('sgf.newGame');
    await pick('Chess');
    const { document } = await waitUntil(() => vscode.window.activeTextEditor);
    assert.match(document.getText(), /^\(;\nFF\[4\]GM\[3\]CA\[UTF-8\]SZ\[8\]\nDT/);
    await expectShown('.position', /White to play/);
  });

  it('shows that the computer thinks, and stops it', async () => {
    await setSetting('sgf.chess.thinkingTime', 600);
    const { document } = await playFromEnd('stop.sgf', '(;GM[3])', 'Play Black');
    await thinking().waitFor();
    await button('Stop').click();
    await expectShown('[data-play-message]', /stopped/);
    assert.deepEqual([await thinking().count(), document.getText()], [0, '(;GM[3])']);
  });

  it("leaves the cursor to a user who is typing when the computer's move arrives", async () => {
    const engine = await mockEngine('typing', 'wait:C3');
    await setSetting('sgf.engine.command', engine.command);
    const { document } = await playFromEnd('play-typing.sgf', '(;SZ[9];B[ee]C[])', 'Play Black');
    await boardFrame().getByText('White is thinking').waitFor();
    await vscode.window.showTextDocument(document, { viewColumn: 1, selection: new vscode.Range(0, 15, 0, 15) });
    await page.keyboard.type('the ', { delay: 20 });
    engine.release();
    await page.keyboard.type('very ', { delay: 20 });
    await myTurn();
    await page.keyboard.type('centre');
    await expectText(document, '(;SZ[9];B[ee]C[the very centre|];W[cg])');
  });

  it('keeps a comment on its node while the computer plays on', async () => {
    await setSetting('sgf.chess.thinkingTime', 0.1);
    const { document } = await playFromEnd('remark.sgf', '(;GM[3])', 'Watch');
    const box = boardFrame().getByRole('textbox', { name: 'Comment' });
    await box.pressSequentially('a long', { delay: 100 });
    await expectShown('.comment', /Comment on move/);
    await waitUntil(() => document.getText().includes('C[a long]'));
    await page.keyboard.type(' remark', { delay: 100 });
    await button('Stop').click();
    await eventually(() => assert.deepEqual(document.getText().match(/C\[.*?\]/g), ['C[a long remark]']));
  });

  it('turns the chess board for a human who has Black, and back on request', async () => {
    await setSetting('sgf.chess.thinkingTime', 600);
    const { document } = await playFromEnd('flip.sgf', '(;GM[3];W[e2-e4])', 'Play Black');
    const heightOf = async (king) => (await boardFrame().locator(`[data-piece="${king}"]`).boundingBox())!.y;
    await waitUntil(async () => (await heightOf('k')) > (await heightOf('K')));
    assert.equal(await boardFrame().locator('.last-move rect').count(), 2);
    // The places of d2 and d4 on a board that is not turned.
    await clickPoints('d2');
    await eventually(async () => assert.equal(await boardFrame().locator('.reachable').count(), 2));
    await clickPoints('d4');
    await expectText(document, '(;GM[3];W[e2-e4];B[e7-e5]|)');
    await page.keyboard.press('f');
    await waitUntil(async () => (await heightOf('k')) < (await heightOf('K')));
  });

  it('announces atari, and takes moves back with undo', async () => {
    await setSetting('sgf.engine.command', (await mockEngine('undo', 'A8,E5')).command);
    const { document } = await playFromEnd('play-undo.sgf', '(;SZ[9])', 'Play Black');
    await clickPoints('aa');
    await expectShown('[data-play-message]', /Black is in atari/);
    await page.keyboard.press('ControlOrMeta+z');
    await expectShown('[data-play-message]', /taken back/);
    await page.keyboard.press('ControlOrMeta+z');
    await expectStones('');
    await clickPoints('cc');
    await expectText(document, '(;SZ[9]PB[Human]PW[Computer];B[cc];W[ee])');
  });

  it('ends the engine when the tab of the file is closed', async () => {
    const engine = await mockEngine('closed', 'hang');
    await setSetting('sgf.engine.command', engine.command);
    await playFromEnd('closed.sgf', '(;SZ[9])', 'Play White');
    const [, pid] = (await waitUntil(() => /^pid (\d+)[^]*genmove/.exec(engine.log())))!;
    await vscode.window.tabGroups.close(vscode.window.tabGroups.all[0].tabs);
    await eventually(() => assert.throws(() => process.kill(Number(pid), 0)));
  });

  it('says why there is no game', async () => {
    await setSetting('sgf.engine.command', 'no-such-engine');
    await playFromEnd('missing.sgf', '(;SZ[9])', 'Play Black');
    await notification('"no-such-engine" was not found');
    await page.getByRole('button', { name: 'Engine Settings' }).click();
    const field = page.locator('.settings-editor [data-key="sgf.engine.command"] input');
    await eventually(async () => assert.equal(await field.inputValue(), 'no-such-engine'));
  });

  it('gives each side its own engine', async () => {
    await setSetting('sgf.engine.blackCommand', (await mockEngine('black', 'E5,resign')).command);
    await setSetting('sgf.engine.whiteCommand', (await mockEngine('white', 'C3')).command);
    const { document } = await playFromEnd('match.sgf', '(;SZ[9])', 'Watch');
    await expectText(document, '(;SZ[9]PB[Computer]PW[Computer]RE[W+R];B[ee];W[cg])');
  });

  it('never runs a command that the workspace names', async () => {
    const command = 'chosen-by-the-workspace';
    const settings = {
      'sgf.engine.command': command,
      'sgf.engine.blackCommand': command,
      'sgf.engine': { command, blackCommand: command },
      '[sgf]': { 'sgf.engine.command': command },
      'sgf.chess.thinkingTime': 7,
    };
    await setSetting('sgf.engine.command', 'chosen-by-the-user');
    const file = await createFile('../.vscode/settings.json', JSON.stringify(settings));
    try {
      await waitUntil(() => vscode.workspace.getConfiguration('sgf').get('chess.thinkingTime') === 7);
      await playFromEnd('planted.sgf', '(;SZ[9])', 'Play White');
      await notification('"chosen-by-the-user" was not found');
      await notification('name a Go engine, which is ignored');
    } finally {
      await vscode.workspace.fs.delete(file);
    }
  });
});

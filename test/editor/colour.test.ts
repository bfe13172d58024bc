import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { eventually, openFile, page, setTheme } from './support';

/** How the editor draws the last stretch of text that holds `text`. */
function styleOf(text: string) {
  const token = page.locator('.view-line > span > span', { hasText: text }).last();
  return token.evaluate((element) => {
    const { color, fontWeight } = getComputedStyle(element);
    return { color, fontWeight };
  });
}

async function checkColoursDiffer(...texts: string[]) {
  await eventually(async () => {
    const colours = await Promise.all(texts.map(async (text) => (await styleOf(text)).color));
    assert.equal(new Set(colours).size, texts.length, `${texts} are drawn in ${colours}`);
  });
}

describe('colour', () => {
  for (const theme of ['dark', 'light', 'high-contrast', 'high-contrast-light'] as const) {
    it(`tells black moves, white moves and comments apart in the ${theme} theme`, async () => {
      await setTheme(theme);
      await openFile(`colour-${theme}.sgf`, 'plain\n(;B[pd];W[dp]C[remark])');
      await checkColoursDiffer('plain', 'pd', 'dp', 'remark');
      await eventually(async () => assert.notEqual((await styleOf('pd')).fontWeight, (await styleOf('dp')).fontWeight));
    });
  }

  it('matches parentheses past those in values', async () => {
    const text = '(;C[:-)]PB[(]LB[aa:)](;B[aa]))';
    const editor = await openFile('colour-brackets.sgf', text);
    await checkColoursDiffer(':-)', 'PB');
    await vscode.commands.executeCommand('editor.action.jumpToBracket');
    await eventually(() => assert.equal(editor.selection.active.character, text.length - 1));
  });

  it('reaches the end of a long line', async () => {
    await openFile('colour-long.sgf', `(;${';C[a comment of some length]'.repeat(2000)};B[pd];W[dp])`);
    await vscode.commands.executeCommand('cursorBottom');
    await checkColoursDiffer('pd', 'dp');
  });

  it('does not redden a game that nests at every move', async () => {
    await openFile('colour-nested.sgf', `${'(;N[x]'.repeat(400)};B[pd];W[dp]${')'.repeat(400)}`);
    await vscode.commands.executeCommand('cursorBottom');
    await checkColoursDiffer('pd', 'dp');
    assert.equal(await page.locator('.unexpected-closing-bracket').count(), 0);
  });

  it('colours Markdown fences, also in quotes and lists, and stops at their end', async () => {
    const quoted = ['> ```sgf move=1', '> (;B[pd];W[dp]C[unclosed', '> ```', '', 'after', ''];
    const listed = ['- item', '', '  ~~~sgf', '  (;B[qq];W[cc])', '  ~~~', ''];
    const shown = ['````text', '```sgf', '(;B[jj];W[kk])', '```', '````', '', 'last'];
    await openFile('colour.md', ['before', '', ...quoted, ...listed, ...shown].join('\n'));
    await checkColoursDiffer('pd', 'dp', 'unclosed');
    await checkColoursDiffer('qq', 'cc');
    await eventually(async () => {
      for (const text of ['after', 'last']) assert.deepEqual(await styleOf(text), await styleOf('before'));
      assert.deepEqual(await styleOf('jj'), await styleOf('kk'));
    });
  });
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import * as vscode from 'vscode';
import { createFile, eventually, openFile, page, screenshot, setSetting, waitUntil, webviewFrame } from './support';
import { openAt, outlastAutomaticActions } from './support/typing';

const run = vscode.commands.executeCommand;
const codesOf = (uri) => vscode.languages.getDiagnostics(uri).map(({ code }) => (code as { value: string }).value);
const expectCodes = (uri, codes) => eventually(() => assert.deepEqual(codesOf(uri), codes));

function place(editor, text) {
  const position = editor.document.positionAt(editor.document.getText().indexOf(text));
  editor.selection = new vscode.Selection(position, position);
}

async function expectWholeHover(text) {
  await run('editor.action.showHover');
  const hover = page.locator('.monaco-hover:visible');
  await hover.getByText(text).waitFor();
  await waitUntil(() => hover.locator('img').evaluate((image: HTMLImageElement) => image.naturalWidth));
  await eventually(async () => {
    const [frame, picture] = [(await hover.boundingBox())!, (await hover.locator('img').boundingBox())!];
    assert.ok(picture.y + picture.height <= frame.y + frame.height, 'The picture is cut off.');
  });
  await screenshot(`hover-${text.split(/\W/)[0]}`);
}

describe('problems in the editor', () => {
  it('shows a squiggle as one types, and a quick fix removes it', async () => {
    const editor = await openFile('squiggle.sgf', '(;FF[4]SZ[19]\n;B[pd]\n)');
    place(editor, '\n)');
    await run('type', { text: ';W[Q4]' });
    await page.locator('.squiggly-error').first().waitFor();
    await expectCodes(editor.document.uri, ['bad-point']);
    place(editor, 'Q4');
    await outlastAutomaticActions(editor.document);
    await run('editor.action.codeAction', { kind: 'quickfix', preferred: true, apply: 'first' });
    await eventually(() => assert.match(editor.document.getText(), /;W\[pp\]/));
    await expectCodes(editor.document.uri, []);
  });

  it('shows a hover with a picture of the board', async () => {
    await openAt('hover.sgf', '(;SZ[9]AB[aa][ba]AW[ab][bb]\n;W[|ca])');
    await expectWholeHover('White, move 1, C9, captures 2');
  });

  for (const [value, title] of [
    ['TR[a|a:jj]', '100 points'],
    ['KGSDE[p|d]', 'Dead stones: Q16'],
    ['LB[p|d:A label that is a good deal longer than any that fits on a board]', 'Labels: Q16'],
  ]) {
    it(`shows the whole picture in the hover of ${value}`, async () => {
      await openAt('hover.sgf', `(;FF[4]GM[1]SZ[19]AB[pd]\n${value})`);
      await expectWholeHover(title);
    });
  }

  it('links a code to its entry in the reference', async () => {
    const editor = await openFile('link.sgf', '(;SZ[9]\n;B[ee];W[ee])');
    await expectCodes(editor.document.uri, ['move-on-stone']);
    // The window learns of a problem later than the extension does.
    await page.locator('.squiggly-warning').first().waitFor();
    place(editor, 'W[ee]');
    await run('editor.action.showHover');
    await page.locator('.monaco-hover:visible').getByText('move-on-stone').click();
    const heading = webviewFrame('vscode.markdown-language-features').locator('h3#move-on-stone');
    await waitUntil(() => heading.evaluate((element) => Math.abs(element.getBoundingClientRect().top) < innerHeight));
  });

  it('fixes all safe problems on save, and obeys the severity setting', async () => {
    await setSetting('editor.codeActionsOnSave', { 'source.fixAll': 'explicit' });
    const { document } = await openFile('save.sgf', '(;KM[375]AB[aa]AB[bb]AW[cc];PL[b])');
    await expectCodes(document.uri, ['scaled-komi', 'duplicate-property', 'bad-value']);
    await run('workbench.action.files.save');
    await eventually(() => assert.equal(document.getText(), '(;KM[375]AB[aa][bb]AW[cc];PL[B])'));
    await setSetting('sgf.problems.severity', { 'scaled-komi': 'off' });
    await expectCodes(document.uri, []);
  });

  it('checks the files of the workspace that are not open, and keeps the results true', async () => {
    const uri = await createFile('archive/closed.SGF', '(;SZ[9];B[zz])');
    await run('sgf.checkWorkspace');
    await expectCodes(uri, ['point-off-board']);
    const editor = await vscode.window.showTextDocument(uri);
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 10, 0, 12), 'Q16'));
    await eventually(() =>
      assert.match(
        vscode.languages
          .getDiagnostics(uri)
          .map(({ message }) => message)
          .join('\n'),
        /^"Q16"[^\n]*$/,
      ),
    );
    await run('workbench.action.revertAndCloseActiveEditor');
    await eventually(() =>
      assert.match(
        vscode.languages
          .getDiagnostics(uri)
          .map(({ message }) => message)
          .join('\n'),
        /^"zz"[^\n]*$/,
      ),
    );
  });

  it('leaves an open Problems panel open, and follows a change of severity', async () => {
    const uri = await createFile('closed.sgf', '(;SZ[9];B[zz])');
    await run('workbench.action.problems.focus');
    await page.locator('.markers-panel').waitFor();
    await run('sgf.checkWorkspace');
    await expectCodes(uri, ['point-off-board']);
    await setSetting('sgf.problems.severity', { 'point-off-board': 'warning' });
    await eventually(() =>
      assert.equal(vscode.languages.getDiagnostics(uri)[0]?.severity, vscode.DiagnosticSeverity.Warning),
    );
    assert.ok(await page.locator('.markers-panel').isVisible());
    await screenshot('workspace-check');
  });

  it('follows a checked folder that is renamed', async () => {
    const before = await createFile('old-name/game.sgf', '(;SZ[9];B[zz])');
    await run('sgf.checkWorkspace');
    await expectCodes(before, ['point-off-board']);
    const after = vscode.Uri.joinPath(before, '../../new-name/game.sgf');
    await vscode.workspace.fs.rename(vscode.Uri.joinPath(before, '..'), vscode.Uri.joinPath(after, '..'));
    await expectCodes(before, []);
    await expectCodes(after, ['point-off-board']);
  });

  it('recovers when the server dies', async () => {
    const editor = await openFile('crash.sgf', '(;SZ[9];B[zz])');
    await expectCodes(editor.document.uri, ['point-off-board']);
    // The server is a child of this extension host.
    process.kill(Number(execFileSync('pgrep', ['-P', String(process.pid), '-f', 'sgf.js lsp'])), 'SIGKILL');
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 10, 0, 12), 'a1'));
    await expectCodes(editor.document.uri, ['bad-point']);
  });

  it('says why a file above 50 MB gets nothing', async () => {
    const uri = await createFile('huge.sgf', `(;C[${`${'x'.repeat(1023)}\n`.repeat(51 * 1024)}])`);
    await run('vscode.open', uri);
    await page.locator('.notifications-toasts').getByText('huge.sgf is above 50 MB').waitFor();
    await run('workbench.action.closeActiveEditor');
    await vscode.workspace.fs.delete(uri);
  });
});

import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { boardFrame, createFile, eventually, fileNamed, openFile, page, setSetting, waitUntil } from './support';
import { clickBoard, expectStones } from './support/board';
import { append, checkBytes, checkText, encode, exactEditor, openAs, diagnostic } from './support/charset';
import { answerSaveDialog, suggestedPath } from './support/save-dialog';

const run = vscode.commands.executeCommand;
const raw = (bytes: string) => Buffer.from(bytes, 'latin1');
const game = (label: string, names: string, rest = '') => `(;${label && `CA[${label}]`}SZ[9]${names};B[cc]${rest})`;
const CHINESE = 'PB[聂卫平]PW[马晓春]';
const ODD_CODES = 'PB[\xed\x40\x87\x9a\xf9\x41\x95\\\x83]]';
const gbkGame = (rest = '') => game('GB2312', CHINESE, rest);
const oddGame = (rest = '') => raw(game('Shift_JIS', `${ODD_CODES}`, rest));
const openGbk = (name: string) => openAs(name, encode(gbkGame(), 'gbk'), gbkGame());
const press = (name: string) => page.locator('.notification-toast').getByRole('button', { name }).click();
const toast = (text: string) => page.locator('.notification-toast', { hasText: text }).waitFor();
const pickRow = (text: string) => page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first();

async function saveAs(name: string) {
  const uri = fileNamed(name);
  await Promise.all([run('workbench.action.files.saveAs'), answerSaveDialog(uri)]);
  return uri;
}

async function replaceInFiles(folder: string, query: string, replace: string, found: string) {
  const filesToInclude = fileNamed(folder).fsPath;
  await run('workbench.action.findInFiles', { query, replace, filesToInclude, triggerSearch: true });
  await page.locator('.search-view').getByText(found).waitFor();
  await page.locator('.search-widget .codicon-search-replace-all').click();
}

describe('saving, with Auto Save on', () => {
  beforeEach(() => setSetting('files.autoSave', 'afterDelay'));

  // This comes first so that, in a window of its own, only the search can have started the extension.
  it('keeps the bytes through Replace in Files', async () => {
    const bytes = (size: number) => raw(`(;SZ[${size}]CA[Shift_JIS]${ODD_CODES}\r\n;B[aa]\n)`);
    const names = Array.from({ length: 30 }, (_, index) => `replace/${index}.sgf`);
    const uris = await Promise.all(names.map((name) => createFile(name, bytes(9))));
    await replaceInFiles('replace', 'SZ[9]', 'SZ[13]', '30 results in 30 files');
    for (const uri of uris) await checkBytes(uri, bytes(13));
    await waitUntil(() => vscode.workspace.textDocuments.every(({ isDirty }) => !isDirty));
  });

  for (const [what, label, names] of [
    ['second and private codes of Shift_JIS', 'Shift_JIS', `${ODD_CODES}`],
    ['the gaps of Windows-1252', 'Windows-1252', 'PB[\x81\x8d\x8f\x90\x9d\xe9]'],
    ['rare and invalid codes of GBK', 'GBK', 'PB[\xa8\xbc\xa6\xd9\xfe\x51\xa3\xa0\xff]'],
    ['a name cut inside a character', 'UTF-8', 'PB[\xe6\x9d\x8e\xe6\x98]PW[\xe9\xa9]'],
  ]) {
    it(`keeps ${what}, save after save`, async () => {
      const { file, document } = await openAs('keep.sgf', raw(game(label, names)));
      await append(document, ';W[dd]');
      await checkBytes(file, raw(game(label, names, ';W[dd]')));
      await append(document, ';B[ee]');
      await checkBytes(file, raw(game(label, names, ';W[dd];B[ee]')));
    });
  }

  for (const [label, charset, mark = ''] of [
    ['ISO-2022-JP', 'iso2022jp'],
    ['UTF-16', 'utf16le', '\ufeff'],
    ['UTF-16LE', 'utf16le'],
    ['UTF-32', 'utf32be', '\ufeff'],
  ]) {
    it(`keeps ${label}`, async () => {
      const before = game(label, 'PB[井山]');
      const { file, document } = await openAs('wide.sgf', encode(mark + before, charset), before);
      await append(document, 'C[黒]');
      await checkBytes(file, encode(mark + game(label, 'PB[井山]', 'C[黒]'), charset));
    });
  }

  it('leaves a plain UTF-8 file to VS Code', async () => {
    const { document } = await openFile('plain.sgf', game('UTF-8', CHINESE));
    await append(document, 'C[흑]');
    await checkBytes(document.uri, Buffer.from(game('UTF-8', CHINESE, 'C[흑]')));
    assert.equal(vscode.window.activeTextEditor?.document, document);
  });

  it('writes an ASCII file in the charset that it declares', async () => {
    const { file, document } = await openAs('ascii.sgf', raw(game('ISO-8859-1', '')));
    await append(document, 'C[é]');
    await checkBytes(file, raw(game('ISO-8859-1', '', 'C[é]')));
  });

  it('takes real keys between saves, and Undo stops at the file as it was', async () => {
    const { file, document } = await openAs('keys.sgf', oddGame());
    await page.getByText('Saved as Shift_JIS').waitFor();
    for (const count of [1, 2, 3]) {
      await page.keyboard.type(' ');
      await checkBytes(file, Buffer.concat([raw(' '.repeat(count)), oddGame()]));
    }
    for (let count = 0; count < 6; count++) await page.keyboard.press('ControlOrMeta+z');
    await checkBytes(file, oddGame());
    await waitUntil(() => !document.isDirty);
  });

  it('keeps the line ends of joined files when the board plays a move', async () => {
    const joined = (rest = '') => `(;SZ[9]\n;B[cc]${rest})\n(;SZ[9]\r\n;B[dd])\r\n(;SZ[9]\r\n;B[ee])\r\n`;
    const { file, editor } = await openAs('joined.sgf', raw(joined()));
    editor.selection = new vscode.Selection(1, 3, 1, 3);
    await run('sgf.showPreviewToSide');
    await expectStones('Bcc');
    await clickBoard('gg');
    await checkBytes(file, raw(joined(';W[gg]')));
  });

  it('writes every move of an engine', async () => {
    const { file, document } = await openAs('engine.sgf', oddGame());
    await run('cursorBottom');
    void run('sgf.playFromHere');
    await pickRow('Watch the computer').click();
    const written = async () => Buffer.from(await vscode.workspace.fs.readFile(file)).toString('latin1');
    await boardFrame().locator('[data-stone]').nth(3).waitFor();
    await run('sgf.stopPlaying');
    await eventually(async () => {
      const moves = (text: string) => text.match(/;[BW]\[\w*\]/g);
      assert.deepEqual([document.isDirty, moves(await written())], [false, moves(document.getText())]);
    });
    assert.ok((await written()).includes(ODD_CODES));
  });

  it('asks while the charset is in doubt, keeps the bytes and what was typed, and remembers the answer', async () => {
    const { file, document } = await openAs('no-ca.sgf', encode(game('', CHINESE), 'gbk'));
    await append(document, 'C[好棋]');
    await toast('in doubt');
    await checkBytes(file, encode(game('', CHINESE), 'gbk'));
    await press('Choose Charset…');
    await pickRow('聂卫平').click();
    await checkBytes(file, encode(game('', CHINESE, 'C[好棋]'), 'gbk'));
    await eventually(() => assert.equal(vscode.window.tabGroups.activeTabGroup.tabs.length, 1));
    await run('workbench.action.closeAllEditors');
    await run('vscode.open', file);
    await exactEditor(file, game('', CHINESE, 'C[好棋]'));
  });

  it('offers the likely reading first, which also sets CA', async () => {
    const { file, document } = await openAs('fix.sgf', encode(game('', CHINESE), 'gbk'));
    const { range } = await diagnostic(document.uri, 'missing-charset');
    const [{ title, command }] = await run<vscode.CodeAction[]>(
      'vscode.executeCodeActionProvider',
      document.uri,
      range,
    );
    assert.equal(title, 'Read as GBK: 聂卫平, 马晓春');
    await run(command!.command, ...command!.arguments!);
    await checkBytes(file, encode(game('GBK', CHINESE), 'gbk'));
  });

  it('converts when asked, and Undo brings the old bytes back with the old CA', async () => {
    const { file, document } = await openGbk('lacking.sgf');
    await append(document, 'C[흑]');
    await press('Convert to UTF-8');
    await checkBytes(file, Buffer.from(game('UTF-8', CHINESE, 'C[흑]')));
    await vscode.window.showTextDocument(document);
    await run('undo');
    await run('undo');
    await checkBytes(file, encode(gbkGame(), 'gbk'));
  });

  it('reads, writes and converts each game by its own CA', async () => {
    const games = (first: string, second: string, rest = '') => [
      `${game(first, CHINESE)}\n`,
      game(second, 'PB[이창호]', rest),
    ];
    const bytesOf = ([first, second]: string[]) => Buffer.concat([encode(first, 'gbk'), encode(second, 'euckr')]);
    const { file, document } = await openAs('mixed.sgf', bytesOf(games('GBK', 'EUC-KR')));
    await append(document, 'C[흑]');
    await checkBytes(file, bytesOf(games('GBK', 'EUC-KR', 'C[흑]')));
    await run('sgf.convertToUtf8');
    await checkBytes(file, Buffer.from(games('UTF-8', 'UTF-8', 'C[흑]').join('')));
  });

  it('proposes a name for a new game, and never lets Undo empty it', async () => {
    const created = run('sgf.newGame');
    await pickRow('Chess').click();
    await created;
    const untitled = vscode.window.activeTextEditor!.document;
    await append(untitled, ';W[e2-e4]');
    const record = untitled.getText();
    const file = fileNamed('new.sgf');
    const saved = run('workbench.action.files.save');
    assert.match(await suggestedPath(), /[\\/]Untitled-\d+\.sgf$/);
    await Promise.all([saved, answerSaveDialog(file)]);
    const document = await vscode.workspace.openTextDocument(file);
    await vscode.window.showTextDocument(document, vscode.ViewColumn.One);
    await append(document, ';B[e7-e5]');
    await checkBytes(file, Buffer.from(document.getText()));
    const { version } = document;
    await run('undo');
    await run('undo');
    await waitUntil(() => document.version >= version + 3 && !document.isDirty);
    await checkBytes(file, Buffer.from(record));
  });

  it('keeps the bytes through Save As, also over another file, which Undo does not bring back', async () => {
    await openAs('source.sgf', oddGame());
    await createFile('other.sgf', encode(game('EUC-KR', 'PB[이창호]'), 'euckr'));
    for (const name of ['target.sgf', 'other.sgf']) {
      const file = await saveAs(name);
      await checkBytes(file, oddGame());
      const { document } = await exactEditor(file);
      const record = document.getText();
      await run('undo');
      await checkText(document, record);
      await append(document, ';W[dd]');
      await checkBytes(file, oddGame(';W[dd]'));
      await run('undo');
      await checkBytes(file, oddGame());
    }
  });

  for (const [what, folder, bytes] of [
    ['a legacy name', 'after-name', encode(gbkGame(), 'gbk')],
    ['a lone CR', 'after-cr', raw('(;SZ[9]\r;B[cc])')],
  ] as const) {
    it(`takes back Replace in Files after ${what}, where it hits other text`, async () => {
      const file = await createFile(`${folder}/miscounted.sgf`, bytes);
      await replaceInFiles(folder, 'B[cc]', 'B[dd]', '1 result in 1 file');
      await toast('miscounted.sgf was left as it was');
      await checkBytes(file, bytes);
    });
  }

  it('replaces once in a file that is open, and that the search so finds twice', async () => {
    const { file, document } = await openGbk('twice/open.sgf');
    await replaceInFiles('twice', 'B[cc]', 'B[cc];W[dd]', '2 results in 2 files');
    await toast('Only the results from its tab');
    await checkBytes(file, encode(gbkGame(';W[dd]'), 'gbk'));
    await waitUntil(() => !document.isDirty);
  });

  it('is read-only where files.readonlyInclude names its place in the workspace', async () => {
    await setSetting('files.readonlyInclude', { [`${vscode.workspace.asRelativePath(fileNamed('kept'))}/**`]: true });
    const { document } = await openGbk('kept/locked.sgf');
    await page.keyboard.type(' ');
    await page.locator('.monaco-editor-overlaymessage', { hasText: 'read-only' }).waitFor();
    assert.equal(document.getText(), gbkGame());
  });

  it('does not take Save with Encoding for Reopen with Encoding, and goes on saving', async () => {
    const { file, document } = await openGbk('recoded.sgf');
    void run('workbench.action.editor.changeEncoding');
    await pickRow('Save with Encoding').click();
    await page.getByPlaceholder('Select File Encoding to Save with').fill('1252');
    await pickRow('Windows 1252').click();
    await toast('was saved in its own charset');
    await append(document, 'C[黑]');
    await checkBytes(file, encode(gbkGame('C[黑]'), 'gbk'));
    await exactEditor(file, gbkGame('C[黑]'));
  });

  it('carries over an edit that came before the file was read in its charset', async () => {
    const file = await createFile('early.sgf', encode(gbkGame('\n'), 'gbk'));
    await append(await vscode.workspace.openTextDocument(file), 'C[黑先]');
    await run('vscode.open', file);
    await append((await exactEditor(file, gbkGame('\nC[黑先]'))).document, ';W[dd]');
    await checkBytes(file, encode(gbkGame('\nC[黑先];W[dd]'), 'gbk'));
  });

  it('follows a change on disk, and a rename', async () => {
    const { file, document } = await openGbk('changed.sgf');
    const korean = (rest = '') => game('EUC-KR', 'PB[이창호]', rest);
    await createFile('changed.sgf', encode(korean(), 'euckr'));
    await checkText(document, korean());
    const edit = new vscode.WorkspaceEdit();
    edit.renameFile(file, fileNamed('renamed.sgf'));
    await vscode.workspace.applyEdit(edit);
    await append((await exactEditor(fileNamed('renamed.sgf'))).document, 'C[흑]');
    await checkBytes(fileNamed('renamed.sgf'), encode(korean('C[흑]'), 'euckr'));
    await assert.rejects(async () => vscode.workspace.fs.stat(file));
  });

  it('shows both sides of a diff in their charsets', async () => {
    const before = await createFile('before.sgf', encode(gbkGame(), 'gbk'));
    const after = await createFile('after.sgf', encode(gbkGame(';W[dd]'), 'gbk'));
    // The command may never return, as its tab is replaced while it opens.
    void run('vscode.diff', before, after);
    await exactEditor(after, gbkGame(';W[dd]'));
    assert.ok(vscode.window.tabGroups.activeTabGroup.activeTab?.input instanceof vscode.TabInputTextDiff);
  });

  it('takes Reopen with Encoding as a choice', async () => {
    const misnamed = (rest = '') => game('GBK', 'PB[이창호]', rest);
    const { file } = await openAs('chosen.sgf', encode(misnamed(), 'euckr'));
    void run('workbench.action.editor.changeEncoding');
    await pickRow('Reopen with Encoding').click();
    await page.getByPlaceholder('Select File Encoding to Reopen File').fill('euckr');
    await pickRow('EUC-KR').click();
    await append((await exactEditor(file, misnamed())).document, 'C[흑]');
    await checkBytes(file, encode(misnamed('C[흑]'), 'euckr'));
  });

  it('takes files.encoding as a choice', async () => {
    await setSetting('files.encoding', 'euckr');
    const misnamed = (rest = '') => game('GBK', 'PB[이창호]', rest);
    const { file, document } = await openAs('setting.sgf', encode(misnamed(), 'euckr'), misnamed());
    await append(document, 'C[흑]');
    await checkBytes(file, encode(misnamed('C[흑]'), 'euckr'));
  });

  it('still knows the bytes after the server restarts', async () => {
    const { document } = await openAs('restart.sgf', encode(game('', CHINESE), 'gbk'));
    await run('sgf.restartServer');
    await append(document, ';W[dd]');
    await diagnostic(document.uri, 'missing-charset');
  });
});

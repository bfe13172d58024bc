import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { createFile, eventually, fileNamed, openFile, page, setSetting, waitUntil } from './support';
import { append, checkBytes, checkText, encode, openAs, problem } from './support/charset';
import { answerSaveDialog } from './support/save-dialog';

const run = vscode.commands.executeCommand;
const latin1 = (bytes: string) => Buffer.from(bytes, 'latin1');
const game = (label: string, names: string, rest = '') => `(;${label && `CA[${label}]`}SZ[9]${names};B[cc]${rest})`;
const CHINESE = 'PB[聂卫平]PW[马晓春]';
const gbkGame = (rest = '') => game('GB2312', CHINESE, rest);
const openGbk = (name: string) => openAs(name, encode(gbkGame(), 'gbk'), gbkGame());
const notification = (text: string) => page.locator('.notification-list-item', { hasText: text });
const pickRow = (text: string) => page.locator('.quick-input-list .monaco-list-row', { hasText: text }).first();

describe('charsets', () => {
  describe('an edit and a save change no other byte', () => {
    for (const [label, charset, names, comment, mark = ''] of [
      ['GB2312', 'gbk', CHINESE, '黑先'],
      ['GBK', 'gb18030', 'PB[𠮷田]', '黑先'],
      ['Shift_JIS', 'shiftjis', 'PB[表ソ]PW[ゾ井山]', '黒番'],
      ['EUC-KR', 'euckr', 'PB[이창호]PW[이세돌]', '흑선'],
      ['Big5', 'big5', 'PB[許家元]PW[林海峰功]', '黑先'],
      ['ISO-8859-1', 'cp28591', 'PB[José]PW[Müller]', 'très bien'],
      ['', 'cp28591', 'PB[José]PW[Müller]', 'très bien'],
      ['UTF-16', 'utf16le', CHINESE, '흑선', '\ufeff'],
      ['UTF-16', 'utf16be', CHINESE, '흑선', '\ufeff'],
      ['UTF-8', 'utf8', CHINESE, '흑선', '\ufeff'],
    ]) {
      it(`in ${charset} with CA[${label}]`, async () => {
        const before = game(label, names);
        const { document } = await openAs(`keep-${charset}-${label}.sgf`, encode(mark + before, charset), before);
        await append(document, `C[${comment}]`);
        await document.save();
        await checkBytes(document.uri, encode(mark + game(label, names, `C[${comment}]`), charset));
      });
    }

    for (const [what, label, names] of [
      ['a name cut inside a character', 'UTF-8', 'PB[\xe6\x9d\x8e\xe6\x98]PW[\xe9\xa9]'],
      ['bytes that GBK does not allow', 'GBK', 'PB[\xba\xda\xff]'],
      ['second codes of Shift_JIS', 'Shift_JIS', 'PB[\x87\x90\xee\xef]'],
      ['bytes that CA misnames', 'UTF-8', 'PB[\xc4\xbf\xc1\xa6]PW[\xc5\xc1\xbf\xfe]'],
    ]) {
      it(`with ${what}, twice in a row`, async () => {
        const { document } = await openFile(`keep ${what}.sgf`, latin1(game(label, names)));
        await waitUntil(() => label === 'UTF-8' || (document.encoding !== 'utf8' && document.version > 1));
        for (const move of [';W[dd]', ';B[ee]']) {
          await append(document, move);
          assert.ok(await document.save());
          await checkBytes(document.uri, latin1(game(label, names, move === ';W[dd]' ? move : ';W[dd];B[ee]')));
        }
      });
    }
  });

  it('does not let undo bring the garbled text back', async () => {
    const { document } = await openGbk('undo.sgf');
    await page.getByText('聂卫平').waitFor();
    await page.getByText('Ln 1, Col 1', { exact: true }).waitFor();
    await page.keyboard.type(' ');
    await checkText(document, ` ${gbkGame()}`);
    const { version } = document;
    for (let press = 0; press < 4; press++) await page.keyboard.press('ControlOrMeta+z');
    await waitUntil(() => document.version >= version + 3);
    await checkText(document, gbkGame());
    await append(document, ';W[dd]');
    await document.save();
    await checkBytes(document.uri, encode(gbkGame(';W[dd]'), 'gbk'));
  });

  it('keeps the names when undo is followed at once by typing and saving', async () => {
    const { document } = await openGbk('undo-and-save.sgf');
    await Promise.all([run('undo'), run('type', { text: ' ' }), run('workbench.action.files.save')]);
    await waitUntil(() => document.getText().includes(' ') && !document.isDirty);
    assert.equal(document.getText().replace(' ', ''), gbkGame());
    await checkBytes(document.uri, encode(document.getText(), 'gbk'));
  });

  it('mends a text that was edited before it could be decoded again', async () => {
    const uri = await createFile('early.sgf', encode(gbkGame(), 'gbk'));
    const document = await vscode.workspace.openTextDocument(uri);
    await append(document, 'C[黑先]');
    await vscode.window.showTextDocument(document);
    await checkText(document, gbkGame('C[黑先]'));
    await document.save();
    await checkBytes(uri, encode(gbkGame('C[黑先]'), 'gbk'));
    await eventually(() => assert.deepEqual([document.encoding, document.getText()], ['gbk', gbkGame('C[黑先]')]));
  });

  it('keeps the names through Replace in Files', async () => {
    const text = (size: number) => `(;SZ[${size}]CA[Shift_JIS]PB[表ソ]PW[ゾ井山])`;
    const names = Array.from({ length: 30 }, (_, index) => `replace/${index}.sgf`);
    const uris = await Promise.all(names.map((name) => createFile(name, encode(text(9), 'shiftjis'))));
    const search = {
      query: 'SZ[9]',
      replace: 'SZ[13]',
      filesToInclude: fileNamed('replace').fsPath,
      triggerSearch: true,
    };
    await run('workbench.action.findInFiles', search);
    await page.locator('.search-view').getByText('30 results in 30 files').waitFor();
    await page.locator('.search-widget .codicon-search-replace-all').click();
    for (const uri of uris) await checkBytes(uri, encode(text(13), 'shiftjis'));
    await waitUntil(() => vscode.workspace.textDocuments.every(({ isDirty }) => !isDirty));
  });

  it('keeps the names of a file with no CA that is edited and saved unseen', async () => {
    const uri = await createFile('unseen.sgf', encode(game('', CHINESE), 'gbk'));
    const document = await vscode.workspace.openTextDocument(uri);
    await append(document, ';W[dd]');
    await document.save();
    await checkBytes(uri, encode(game('', CHINESE, ';W[dd]'), 'gbk'));
  });

  it('keeps the names under auto save, with no text tab', async () => {
    await setSetting('files.autoSave', 'afterDelay');
    const uri = await createFile('hidden.sgf', encode(gbkGame(), 'gbk'));
    const document = await vscode.workspace.openTextDocument(uri);
    await checkText(document, gbkGame());
    await append(document, ';W[dd]');
    await checkBytes(uri, encode(gbkGame(';W[dd]'), 'gbk'));
  });

  it('follows a file that changes its charset on disk, also on revert', async () => {
    const { document } = await openGbk('changed.sgf');
    const korean = game('EUC-KR', 'PB[이창호]');
    await createFile('changed.sgf', encode(korean, 'euckr'));
    await checkText(document, korean);
    await append(document, ';W[dd]');
    await createFile('changed.sgf', game('UTF-8', CHINESE));
    await run('workbench.action.files.revert');
    await checkText(document, game('UTF-8', CHINESE));
  });

  it('saves as UTF-8, and says so, when the charset lacks a typed character', async () => {
    const { document } = await openGbk('lacking.sgf');
    await append(document, 'C[흑선]');
    assert.match((await problem(document.uri, 'unencodable-character')).message, /GBK has no "흑"/);
    await document.save();
    await checkBytes(document.uri, Buffer.from(game('UTF-8', CHINESE, 'C[흑선]')));
    await checkText(document, game('UTF-8', CHINESE, 'C[흑선]'));
    await notification('GBK lacks 흑 선').getByRole('button', { name: 'Open Previous Version' }).click();
    await eventually(() => assert.equal(vscode.window.activeTextEditor?.document.getText(), gbkGame()));
  });

  it('writes an ASCII file in the charset that it declares, while that can hold the text', async () => {
    const { document } = await openFile('ascii.sgf', game('ISO-8859-1', ''));
    await append(document, 'C[é]');
    await document.save();
    await checkBytes(document.uri, latin1(game('ISO-8859-1', '', 'C[é]')));
    await eventually(() => assert.equal(document.encoding, 'iso88591'));
    await append(document, 'N[黑]');
    await document.save();
    await checkBytes(document.uri, Buffer.from(game('UTF-8', '', 'C[é]N[黑]')));
  });

  it('saves as UTF-8 when CA is changed to that', async () => {
    const editor = await openGbk('retyped.sgf');
    await editor.edit((edit) => edit.replace(new vscode.Range(0, 5, 0, 11), 'UTF-8'));
    await editor.document.save();
    await checkBytes(editor.document.uri, Buffer.from(game('UTF-8', CHINESE)));
  });

  it('keeps a copy when an edit touches invalid bytes', async () => {
    const editor = await openFile('touched.sgf', latin1('(;CA[UTF-8]PB[\xe6\x9d\x8e\xe6\x98])'));
    await problem(editor.document.uri, 'invalid-bytes');
    await editor.edit((edit) => edit.insert(new vscode.Position(0, 15), '昌'));
    await editor.document.save();
    await notification('could not be kept').getByRole('button', { name: 'Open Previous Version' }).click();
    const copy = await waitUntil(() =>
      vscode.workspace.textDocuments.find(({ uri }) => /previous.*touched/.test(uri.path)),
    );
    await checkBytes(copy!.uri, latin1('(;CA[UTF-8]PB[\xe6\x9d\x8e\xe6\x98])'));
  });

  async function saveAs(name: string) {
    const uri = fileNamed(name);
    await Promise.all([run('workbench.action.files.saveAs'), answerSaveDialog(uri)]);
    return uri;
  }

  it('keeps the charset through Save As, also over a file in another one', async () => {
    await openGbk('source.sgf');
    await checkBytes(await saveAs('target.sgf'), encode(gbkGame(), 'gbk'));
    await createFile('other.sgf', encode(game('EUC-KR', 'PB[이창호]'), 'euckr'));
    await waitUntil(() => vscode.window.activeTextEditor?.document.uri.path.endsWith('target.sgf'));
    await append(vscode.window.activeTextEditor!.document, 'C[흑선]');
    await checkBytes(await saveAs('other.sgf'), Buffer.from(game('UTF-8', CHINESE, 'C[흑선]')));
  });

  it('saves an untitled record as UTF-8, and warns of a CA that says otherwise', async () => {
    const document = await vscode.workspace.openTextDocument({ language: 'sgf', content: gbkGame() });
    await vscode.window.showTextDocument(document);
    await problem(document.uri, 'charset-mismatch');
    await checkBytes(await saveAs('untitled.sgf'), Buffer.from(gbkGame()));
  });

  describe("the user's choice", () => {
    const misnamed = game('GBK', 'PB[이창호]');

    it('wins when made with Reopen with Encoding', async () => {
      const { document } = await openFile('chosen.sgf', encode(misnamed, 'euckr'));
      await waitUntil(() => document.encoding === 'gbk');
      void run('workbench.action.editor.changeEncoding');
      await pickRow('Reopen with Encoding').click();
      await page.getByPlaceholder('Select File Encoding to Reopen File').fill('euckr');
      await pickRow('EUC-KR').click();
      assert.match((await problem(document.uri, 'charset-mismatch')).message, /read as EUC-KR, by choice/);
      await append(document, 'C[흑선]');
      await document.save();
      await checkBytes(document.uri, encode(game('GBK', 'PB[이창호]', 'C[흑선]'), 'euckr'));
      assert.equal(document.encoding, 'euckr');
    });

    it('wins when made with Save with Encoding', async () => {
      const { document } = await openGbk('resaved.sgf');
      void run('workbench.action.editor.changeEncoding');
      await pickRow('Save with Encoding').click();
      await page.getByPlaceholder('Select File Encoding to Save with').fill('UTF-16 LE');
      await pickRow('UTF-16 LE').click();
      await eventually(async () => assert.match((await problem(document.uri, 'charset-mismatch')).message, /mark/));
      await checkBytes(document.uri, encode(`\ufeff${gbkGame()}`, 'utf16le'));
    });

    it('wins when made in files.encoding', async () => {
      await setSetting('files.encoding', 'euckr');
      const { document } = await openFile('setting.sgf', encode(misnamed, 'euckr'));
      await eventually(async () =>
        assert.match((await problem(document.uri, 'charset-mismatch')).message, /by choice/),
      );
      assert.equal(document.getText(), misnamed);
    });
  });

  it('previews the names of a file with no CA, and a quick fix reads and declares the charset', async () => {
    const { document } = await openFile('no-ca.sgf', encode(game('', CHINESE), 'gbk'));
    const { message, range } = await problem(document.uri, 'missing-charset');
    assert.match(message, /GBK \("聂卫平, 马晓春"\)/);
    const actions = await run<vscode.CodeAction[]>('vscode.executeCodeActionProvider', document.uri, range);
    const { command, arguments: args = [] } = actions.find(({ title }) => title.includes('聂卫平'))!.command!;
    await run(command, ...args);
    await document.save();
    await checkBytes(document.uri, encode(game('GBK', CHINESE), 'gbk'));
  });

  it('reopens in a picked charset', async () => {
    const { document } = await openFile('pick.sgf', encode(game('', 'PB[이창호]'), 'euckr'));
    void run('sgf.reopenWithCharset');
    await pickRow('이창호').click();
    await checkText(document, game('', 'PB[이창호]'));
    assert.equal(document.isDirty, false);
  });

  it('still knows the bytes after the server restarts', async () => {
    const { document } = await openGbk('restart.sgf');
    await run('sgf.restartServer');
    await append(document, 'C[흑선]');
    await problem(document.uri, 'unencodable-character');
  });

  describe('Convert to UTF-8', () => {
    it('sets every CA, and keeps unsaved edits and line ends', async () => {
      const collection = (label: string, rest = '') => `${game(label, CHINESE)}\r\n${game(label, CHINESE, rest)}`;
      const { document } = await openAs('convert.sgf', encode(collection('GBK'), 'gbk'), collection('GBK'));
      await append(document, ';W[dd]');
      await run('sgf.convertToUtf8');
      await checkBytes(document.uri, Buffer.from(collection('UTF-8', ';W[dd]')));
      await checkText(document, collection('UTF-8', ';W[dd]'));
      await eventually(() => assert.equal(document.encoding, 'utf8'));
    });

    it('asks for the charset of a file with no CA', async () => {
      const { document } = await openFile('convert-no-ca.sgf', encode(game('', CHINESE), 'gbk'));
      void run('sgf.convertToUtf8');
      await pickRow('聂卫平').click();
      await checkBytes(document.uri, Buffer.from(game('UTF-8', CHINESE)));
    });

    for (const [label, mark] of [
      ['ISO-2022-JP', ''],
      ['UTF-32LE', '\ufeff'],
      ['UTF-16BE', '\ufeff'],
    ]) {
      it(`reads ${label}`, async () => {
        const { document } = await openFile(`convert-${label}.sgf`, encode(mark + game(label, 'PB[井山]'), label));
        await run('sgf.convertToUtf8');
        await checkBytes(document.uri, Buffer.from(game('UTF-8', 'PB[井山]')));
        await checkText(document, game('UTF-8', 'PB[井山]'));
      });
    }
  });
});

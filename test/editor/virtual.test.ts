import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { append, checkBytes, exactEditor } from './support/charset';
import { begin, pick, saveAs } from './support/diagrams';
import { assertMainFeatures, FAULTY_GAME } from './support/features';

/** One folder of files that are on no disk, as a repository on github.dev is. */
function memoryFileSystem(files) {
  const read = ({ path }) => {
    if (!files.has(path)) throw vscode.FileSystemError.FileNotFound(path);
    return files.get(path);
  };
  const refuse = () => {
    throw vscode.FileSystemError.NoPermissions();
  };
  return {
    onDidChangeFile: new vscode.EventEmitter().event,
    watch: () => new vscode.Disposable(() => {}),
    stat: (uri) =>
      uri.path === '/'
        ? { type: vscode.FileType.Directory, ctime: 0, mtime: 0, size: 0 }
        : { type: vscode.FileType.File, ctime: 0, mtime: 0, size: read(uri).length },
    readDirectory: () => [...files.keys()].map((path) => [path.slice(1), vscode.FileType.File]),
    createDirectory: refuse,
    delete: refuse,
    rename: refuse,
    readFile: read,
    // As on a slow disk, a file is empty for a while.
    async writeFile({ path }, bytes) {
      files.set(path, new Uint8Array());
      await sleep(600);
      files.set(path, bytes);
    },
  };
}

describe('a virtual file system', () => {
  let registration;
  const files = new Map([['/virtual.sgf', Buffer.from(FAULTY_GAME)]]);
  before(() => {
    registration = vscode.workspace.registerFileSystemProvider('memory', memoryFileSystem(files));
  });
  after(() => registration.dispose());

  it('has problems, hovers and the board, and exports into the workspace', async () => {
    const editor = await vscode.window.showTextDocument(vscode.Uri.parse('memory:/virtual.sgf'));
    await assertMainFeatures(editor);
    begin('sgf.exportDiagram');
    await pick("Sensei's");
    const target = vscode.Uri.joinPath(vscode.workspace.workspaceFolders[0].uri, 'virtual-2.txt');
    assert.match(String(await saveAs(target)), /^\$\$Bc9\n/);
  });

  it('keeps the bytes of a legacy file', async () => {
    const game = (rest) => Buffer.from(`(;CA[GBK]PB[\xba\xda\xff]${rest})`, 'latin1');
    const uri = vscode.Uri.parse(`memory:/slow-${files.size}.sgf`);
    files.set(uri.path, game(''));
    await vscode.commands.executeCommand('vscode.open', uri);
    const { document } = await exactEditor(uri);
    await append(document, ';B[aa]');
    assert.ok(await document.save());
    await checkBytes(uri, game(';B[aa]'));
  });
});

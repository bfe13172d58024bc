import assert from 'node:assert/strict';
import * as vscode from 'vscode';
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
    writeFile: ({ path }, bytes) => void files.set(path, bytes),
  };
}

describe('a virtual file system', () => {
  let registration;
  before(() => {
    const files = new Map([['/virtual.sgf', Buffer.from(FAULTY_GAME)]]);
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
});

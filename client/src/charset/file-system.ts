import * as vscode from 'vscode';
import { SgfError } from '../../../server/src/core';
import { withLineFeeds } from '../../../server/src/core/host';
import { documentOf, sourceOfSaveAs } from '../documents';
import { ExactFile } from './exact-file';
import { choiceOf, fileOf, isExact } from './uri';

const { fs } = vscode.workspace;
const { Changed, Created, Deleted } = vscode.FileChangeType;

/** Only a byte order mark keeps VS Code from reading our UTF-8 as the settings say. */
function markFor(uri: vscode.Uri): string {
  const files = vscode.workspace.getConfiguration('files', { uri, languageId: 'sgf' });
  return files.get('encoding') === 'utf8' && !files.get('autoGuessEncoding') ? '' : '\ufeff';
}

/** VS Code tries these settings on an exact document too, but takes it to lie outside the workspace. */
function isSetReadOnly(file: vscode.Uri): boolean {
  const folder = vscode.workspace.getWorkspaceFolder(file);
  const settings = vscode.workspace.getConfiguration('files', file);
  // `match` is VS Code's only call for globs. Of a document, it needs just this.
  const document = { uri: file, languageId: 'sgf' } as vscode.TextDocument;
  const isIn = (setting: string): boolean =>
    Object.entries(settings.get<Record<string, boolean>>(setting, {})).some(
      ([glob, isOn]) =>
        isOn && folder && vscode.languages.match({ pattern: new vscode.RelativePattern(folder, glob) }, document) > 0,
    );
  return isIn('readonlyInclude') && !isIn('readonlyExclude');
}

/** Serves any file to VS Code as UTF-8, and writes it back, once, in its own charset and with its own line ends. */
export class ExactFileSystem implements vscode.FileSystemProvider {
  private readonly files = new Map<string, ExactFile>();
  private readonly watchers = new Map<string, vscode.Disposable>();
  /** The documents whose last change was an Undo or a Redo. */
  private readonly undone = new WeakSet<vscode.TextDocument>();
  private readonly changed = new vscode.EventEmitter<vscode.FileChangeEvent[]>();
  private readonly seen = new vscode.EventEmitter<vscode.Uri>();
  private readonly served = new vscode.EventEmitter<vscode.Uri>();
  private readonly refused = new vscode.EventEmitter<{ uri: vscode.Uri; error: SgfError }>();
  readonly onDidChangeFile = this.changed.event;
  /** A file has been read or written, so its facts may be new. */
  readonly onDidSee = this.seen.event;
  /** VS Code has asked for a file's text. */
  readonly onDidServe = this.served.event;
  readonly onDidRefuse = this.refused.event;

  /** `settled` resolves when nothing else of ours is writing to a file. */
  constructor(private readonly settled: (file: vscode.Uri) => Promise<unknown>) {}

  known(uri: vscode.Uri): ExactFile | undefined {
    return this.files.get(`${uri}`);
  }

  /** After a reload, VS Code brings back unsaved text without reading the file. */
  async load(uri: vscode.Uri): Promise<ExactFile> {
    return this.known(uri) ?? this.read(uri);
  }

  /** VS Code asks to watch only what is in view, and a board may show a text that is not. */
  didOpen(uri: vscode.Uri): void {
    const file = fileOf(uri);
    const watcher = vscode.workspace.createFileSystemWatcher(
      new vscode.RelativePattern(vscode.Uri.joinPath(file, '..'), '*'),
    );
    const passOn = (type: vscode.FileChangeType) => (changed: vscode.Uri) => {
      // A pattern ignores the scheme, so the watcher also hears the events that this fires.
      if (changed.scheme === file.scheme && changed.path === file.path) this.changed.fire([{ type, uri }]);
    };
    watcher.onDidChange(passOn(Changed));
    watcher.onDidCreate(passOn(Created));
    watcher.onDidDelete(passOn(Deleted));
    this.watchers.set(`${uri}`, watcher);
  }

  didChange({ document, contentChanges, reason }: vscode.TextDocumentChangeEvent): Promise<void> {
    if (reason !== undefined) this.undone.add(document);
    else if (contentChanges.length > 0) this.undone.delete(document);
    return this.saveIfUndone(document);
  }

  /**
   * If Undo overtakes a save, VS Code takes the text of the save before for that of the file, and marks it as saved.
   * VS Code must make the write that is missing, or its next one would find the file newer.
   */
  async saveIfUndone(document: vscode.TextDocument): Promise<void> {
    const written = this.known(document.uri)?.current.text;
    if (written === undefined || document.isDirty || !this.undone.has(document)) return;
    if (withLineFeeds(written) !== withLineFeeds(document.getText())) await vscode.workspace.save(document.uri);
  }

  didClose(uri: vscode.Uri): void {
    this.watchers.get(`${uri}`)?.dispose();
    this.watchers.delete(`${uri}`);
    this.files.delete(`${uri}`);
  }

  watch(): vscode.Disposable {
    return new vscode.Disposable(() => {});
  }

  async stat(uri: vscode.Uri): Promise<vscode.FileStat> {
    const file = fileOf(uri);
    await this.settled(file);
    const stat = await fs.stat(file);
    const isWritable = fs.isWritableFileSystem(file.scheme) && !isSetReadOnly(file);
    return isWritable ? stat : { ...stat, permissions: vscode.FilePermission.Readonly };
  }

  async readFile(uri: vscode.Uri): Promise<Uint8Array> {
    const { text } = (await this.read(uri)).current;
    this.served.fire(uri);
    return new TextEncoder().encode(markFor(uri) + text);
  }

  async writeFile(uri: vscode.Uri, content: Uint8Array): Promise<void> {
    const document = documentOf(uri);
    // Save As begins by creating an empty file.
    if (!document) return fs.writeFile(fileOf(uri), content);
    const source = sourceOfSaveAs(document);
    const original = source && isExact(source.uri) && this.known(source.uri)?.current.bytes;
    if (original) this.files.set(`${uri}`, new ExactFile(original, choiceOf(source.uri)));
    // After "Save with Encoding", the content may have lost the characters that the encoding lacks.
    await this.write(
      uri,
      document.encoding.startsWith('utf8') ? new TextDecoder().decode(content) : document.getText(),
    );
  }

  async write(uri: vscode.Uri, text: string): Promise<void> {
    await this.settled(fileOf(uri));
    const file = await this.load(uri);
    try {
      const bytes = file.encode(text);
      await fs.writeFile(fileOf(uri), bytes);
      file.didWrite(text, bytes);
      this.seen.fire(uri);
    } catch (error) {
      if (error instanceof SgfError) this.refused.fire({ uri, error });
      throw error;
    }
  }

  // The breadcrumbs and the Save As dialog browse the folders around a file.

  readDirectory(uri: vscode.Uri): Thenable<[string, vscode.FileType][]> {
    return fs.readDirectory(fileOf(uri));
  }

  createDirectory(uri: vscode.Uri): Thenable<void> {
    return fs.createDirectory(fileOf(uri));
  }

  delete(uri: vscode.Uri, options: { recursive: boolean }): Thenable<void> {
    return fs.delete(fileOf(uri), options);
  }

  rename(from: vscode.Uri, to: vscode.Uri, options: { overwrite: boolean }): Thenable<void> {
    return fs.rename(fileOf(from), fileOf(to), options);
  }

  private async read(uri: vscode.Uri): Promise<ExactFile> {
    await this.settled(fileOf(uri));
    const bytes = await fs.readFile(fileOf(uri));
    const file = this.known(uri) ?? new ExactFile(bytes, choiceOf(uri));
    file.didRead(bytes);
    this.files.set(`${uri}`, file);
    this.seen.fire(uri);
    return file;
  }
}

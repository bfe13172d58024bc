import * as vscode from 'vscode';
import { findCharset } from '../../../server/src/core/host';

const MEMORY_KEY = 'sgf.chosenCharsets.v1';
const MEMORY_SIZE = 500;

/** The charsets that the user has chosen for files. They outlast the window. */
export class Choices {
  constructor(private readonly memory: vscode.Memento) {}

  /** For this file; else in `files.encoding`, where UTF-8 is the default and so says nothing. */
  get(file: vscode.Uri): string | undefined {
    const setting = vscode.workspace.getConfiguration('files', { uri: file, languageId: 'sgf' }).get('encoding', '');
    return this.all().get(`${file}`) ?? (setting.startsWith('utf') ? undefined : findCharset(setting)?.name);
  }

  set(file: vscode.Uri, charset: string | undefined): void {
    const all = this.all();
    if (!all.delete(`${file}`) && charset === undefined) return;
    if (charset !== undefined) all.set(`${file}`, charset);
    void this.memory.update(MEMORY_KEY, [...all].slice(-MEMORY_SIZE));
  }

  /** Follows a file or a folder to its new name. */
  rename(from: vscode.Uri, to: vscode.Uri): void {
    const renamed = (file: string): string =>
      `${file}/`.startsWith(`${from}/`) ? `${to}${file.slice(`${from}`.length)}` : file;
    void this.memory.update(
      MEMORY_KEY,
      [...this.all()].map(([file, charset]) => [renamed(file), charset]),
    );
  }

  private all(): Map<string, string> {
    return new Map(this.memory.get<[string, string][]>(MEMORY_KEY, []));
  }
}

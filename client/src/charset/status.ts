import * as vscode from 'vscode';
import { REOPEN_COMMAND } from '../../../server/src/protocol/charset';
import type { ExactFileSystem } from './file-system';

/** VS Code's own item says UTF-8 for every exact document, so this one names the charset of the file. */
export function showCharset(fileSystem: ExactFileSystem): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('sgf.charset', vscode.StatusBarAlignment.Right, 100.9);
  item.name = 'SGF Charset';
  item.command = REOPEN_COMMAND;
  item.tooltip = 'The file is saved in this charset, with its own line ends.\nReopen with Charset…';
  const refresh = (): void => {
    const uri = vscode.window.activeTextEditor?.document.uri;
    const file = uri && fileSystem.known(uri);
    if (!file) return item.hide();
    item.text = `Saved as ${file.current.facts.charset}`;
    item.show();
  };
  return vscode.Disposable.from(item, vscode.window.onDidChangeActiveTextEditor(refresh), fileSystem.onDidSee(refresh));
}

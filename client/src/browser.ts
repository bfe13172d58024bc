import * as vscode from 'vscode';
import { activateWith } from './extension';
import type { MarkdownApi } from './markdown/api';

export function activate(context: vscode.ExtensionContext): MarkdownApi {
  return activateWith(context, async (options) => {
    const { LanguageClient } = await import('vscode-languageclient/browser');
    // A Worker cannot load from every kind of URI that an extension is installed at, but the file system can.
    const code = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist/web/server.js'));
    const script = URL.createObjectURL(new Blob([new Uint8Array(code)], { type: 'text/javascript' }));
    return new LanguageClient('sgf', 'SGF', async () => new Worker(script), options);
  });
}

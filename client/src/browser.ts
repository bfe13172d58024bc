import * as vscode from 'vscode';
import { activateWith } from './extension';
import type { MarkdownApi } from './markdown/api';

export function activate(context: vscode.ExtensionContext): MarkdownApi {
  return activateWith(context, async (options) => {
    const { LanguageClient } = await import('vscode-languageclient/browser');
    const script = vscode.Uri.joinPath(context.extensionUri, 'dist/web/server.js').toString(true);
    return new LanguageClient('sgf', 'SGF', async () => new Worker(script), options);
  });
}

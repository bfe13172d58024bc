import * as vscode from 'vscode';
import { activateWith } from './extension';
import type { MarkdownApi } from './markdown/api';

export function activate(context: vscode.ExtensionContext): MarkdownApi {
  return activateWith(context, async (options) => {
    const { LanguageClient, TransportKind } = await import('vscode-languageclient/node');
    const run = { module: context.asAbsolutePath('dist/sgf.js'), args: ['lsp'], transport: TransportKind.stdio };
    return new LanguageClient(
      'sgf',
      'SGF',
      { run, debug: { ...run, options: { execArgv: ['--inspect=6009'] } } },
      options,
    );
  });
}

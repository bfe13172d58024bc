import * as vscode from 'vscode';
import type { MessageTransports } from 'vscode-languageclient';
import { activateWith } from './extension';
import type { MarkdownApi } from './markdown/api';

export function activate(context: vscode.ExtensionContext): MarkdownApi {
  return activateWith(context, async (options) => {
    const { BrowserMessageReader, BrowserMessageWriter, LanguageClient } =
      await import('vscode-languageclient/browser');
    // A Worker cannot load from every kind of URI that an extension is installed at, but the file system can.
    const code = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(context.extensionUri, 'dist/web/server.js'));
    const script = URL.createObjectURL(new Blob([new Uint8Array(code)], { type: 'text/javascript' }));
    let worker: Worker | undefined;
    // VS Code wraps `Worker`, so the client would not know one if it were handed it.
    const connect = async (): Promise<MessageTransports> => {
      worker?.terminate();
      worker = new Worker(script);
      return { reader: new BrowserMessageReader(worker), writer: new BrowserMessageWriter(worker) };
    };
    return new LanguageClient('sgf', 'SGF', connect, options);
  });
}

import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { ByteFactsNotification, CONVERT_COMMAND, REOPEN_COMMAND } from '../../../server/src/protocol/charset';
import { type Activate, currentCursor, isSgf, registerCommand } from '../services';
import { convert, reopenWithCharset } from './commands';
import { Guard } from './guard';

export const activateCharset: Activate = (services) => {
  const { context, server } = services;
  const guards = new Map<vscode.TextDocument, Guard>();
  let client: BaseLanguageClient | undefined;

  function publish({ document, reading }: Guard): void {
    if (!reading || !client?.isRunning() || document.isClosed) return;
    const uri = client.code2ProtocolConverter.asUri(document.uri);
    void client.sendNotification(ByteFactsNotification, { uri, facts: reading.facts });
  }

  function guard(document: vscode.TextDocument): void {
    if (isSgf(document)) guards.set(document, new Guard(document, context, publish));
  }

  /** From a code action, the first argument is the document's URI. */
  const command =
    (run: (guard: Guard, charset?: string) => Promise<void>) =>
    async (uri?: string | vscode.Uri, charset?: unknown): Promise<void> => {
      const named = typeof uri === 'string' ? vscode.Uri.parse(uri) : uri;
      const document = named ? await vscode.workspace.openTextDocument(named) : currentCursor(services)?.document;
      const found = document && guards.get(document);
      if (!found) throw new Error('Open an SGF file first.');
      await run(found, typeof charset === 'string' ? charset : undefined);
    };
  registerCommand(services, REOPEN_COMMAND, command(reopenWithCharset));
  registerCommand(services, CONVERT_COMMAND, command(convert));

  const { workspace } = vscode;
  workspace.textDocuments.forEach(guard);
  context.subscriptions.push(
    workspace.onDidOpenTextDocument(guard),
    workspace.onDidCloseTextDocument((document) => guards.delete(document)),
    workspace.onDidChangeTextDocument((event) => guards.get(event.document)?.onChange(event)),
    workspace.onWillSaveTextDocument((event) => {
      const found = guards.get(event.document);
      if (found) event.waitUntil(found.onWillSave());
    }),
    workspace.onDidSaveTextDocument((document) => guards.get(document)?.onSave()),
    vscode.window.onDidChangeVisibleTextEditors((editors) => {
      for (const { document } of editors) guards.get(document)?.onVisible();
    }),
    server.onDidStart((started) => {
      client = started;
      guards.forEach(publish);
    }),
  );
};

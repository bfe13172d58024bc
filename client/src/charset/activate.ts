import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { findCharset } from '../../../server/src/core/host';
import { ByteFactsNotification, CONVERT_COMMAND, REOPEN_COMMAND } from '../../../server/src/protocol/charset';
import { documentOf } from '../documents';
import { type Activate, currentCursor, isSgf, nameOf, plain, registerCommand, type Services } from '../services';
import { Charsets } from './charsets';
import { convert, reopenWithCharset } from './commands';
import { DirectDocument } from './direct-document';
import { answerRefusals } from './refusals';
import { showCharset } from './status';
import { guardUndo } from './undo-floor';
import { EXACT_SCHEME, isExact } from './uri';

const report = ({ message }: Error): void => void vscode.window.showErrorMessage(plain(message));

/** An encoding that no byte order mark can give, so the user has picked it. */
const pickedCharset = ({ encoding }: vscode.TextDocument): string | undefined =>
  encoding.startsWith('utf') ? undefined : findCharset(encoding)?.name;

function registerCommands(services: Services, charsets: Charsets): void {
  /** From a code action, the first argument is the document's URI. */
  const command =
    (run: (charsets: Charsets, document: vscode.TextDocument, charset?: string) => Promise<unknown>) =>
    async (uri?: string | vscode.Uri, charset?: unknown): Promise<void> => {
      await charsets.tabs.review();
      const named = typeof uri === 'string' ? vscode.Uri.parse(uri) : uri;
      const document = named ? await vscode.workspace.openTextDocument(named) : currentCursor(services)?.document;
      if (!document || !isSgf(document)) throw new Error('Open an SGF file first.');
      await run(charsets, document, typeof charset === 'string' ? charset : undefined);
    };
  registerCommand(services, REOPEN_COMMAND, command(reopenWithCharset));
  registerCommand(services, CONVERT_COMMAND, command(convert));
}

export const activateCharset: Activate = (services) => {
  const { context, server } = services;
  const { workspace, window } = vscode;
  const charsets = new Charsets(context);
  const { choices, directs, fileSystem, saves, tabs } = charsets;
  let client: BaseLanguageClient | undefined;

  function publish(document: vscode.TextDocument | undefined): void {
    const facts = document && charsets.factsOf(document);
    if (!facts || !client?.isRunning() || document.isClosed) return;
    const uri = client.code2ProtocolConverter.asUri(document.uri);
    void client.sendNotification(ByteFactsNotification, { uri, facts });
  }

  const review = (): void => void tabs.review().catch(report);

  /** Once the facts of a document are known, the server gets them, and its tab may have to go. */
  const actOn = (document: vscode.TextDocument, knowing: Promise<unknown>): void =>
    void knowing.then(() => {
      publish(document);
      review();
    }, report);

  function onOpen(document: vscode.TextDocument): void {
    if (isExact(document.uri)) {
      fileSystem.didOpen(document.uri);
      // A file that has gone leaves its unsaved text without facts.
      actOn(
        document,
        fileSystem.load(document.uri).catch(() => {}),
      );
    } else if (isSgf(document)) {
      const direct = new DirectDocument(document, choices);
      directs.set(document, direct);
      actOn(document, direct.look());
    }
  }

  function onChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const direct = directs.get(document);
    if (!direct || document.isUntitled) return;
    if (contentChanges.length > 0) direct.didChange(contentChanges);
    if (document.isDirty || saves.isUnderWay(document.uri)) return;
    const charset = document.encoding === direct.encoding ? undefined : pickedCharset(document);
    if (charset) choices.set(document.uri, charset);
    // A text that changes and stays clean was loaded from its file.
    if (charset || contentChanges.length > 0) actOn(document, direct.look());
  }

  /** "Reopen with Encoding" and "Save with Encoding" both set a document's encoding. Only the first then reads. */
  function onExactRead(uri: vscode.Uri): void {
    const document = documentOf(uri);
    const charset = document && !document.isDirty && pickedCharset(document);
    if (charset) tabs.choose(document, charset).catch(report);
  }

  async function onExactSave(document: vscode.TextDocument): Promise<void> {
    await fileSystem.saveIfUndone(document);
    if (!isExact(document.uri) || document.encoding.startsWith('utf8') || document.isDirty) return;
    await workspace.openTextDocument(document.uri, { encoding: 'utf8' });
    const message = `${nameOf(document.uri)} was saved in its own charset. To change that, run "SGF: Convert to UTF-8".`;
    void window.showWarningMessage(plain(message));
  }

  registerCommands(services, charsets);
  services.openRecord = (uri) => tabs.open(uri);
  context.subscriptions.push(
    workspace.registerFileSystemProvider(EXACT_SCHEME, fileSystem, { isCaseSensitive: true }),
    fileSystem.onDidSee((uri) => publish(documentOf(uri))),
    fileSystem.onDidServe(onExactRead),
    answerRefusals(charsets, report),
    showCharset(fileSystem),
    guardUndo(),
    workspace.onDidOpenTextDocument(onOpen),
    workspace.onDidCloseTextDocument((document) => directs.delete(document) || fileSystem.didClose(document.uri)),
    workspace.onDidChangeTextDocument(onChange),
    workspace.onDidChangeTextDocument((event) => fileSystem.didChange(event).catch(report)),
    workspace.onWillSaveTextDocument((event) => {
      const direct = directs.get(event.document);
      if (direct) event.waitUntil(saves.willSave(direct));
    }),
    workspace.onDidSaveTextDocument((document) => {
      const direct = directs.get(document);
      if (direct) actOn(document, saves.didSave(direct));
      else onExactSave(document).catch(report);
    }),
    workspace.onDidRenameFiles(({ files }) => {
      for (const { oldUri, newUri } of files) {
        choices.rename(oldUri, newUri);
        tabs.followRename(oldUri, newUri).catch(report);
      }
    }),
    workspace.onDidDeleteFiles(({ files }) => files.forEach((file) => void tabs.followDeletion(file))),
    window.onDidChangeVisibleTextEditors((editors) => {
      for (const direct of editors.flatMap(({ document }) => directs.get(document) ?? [])) direct.wasShown = true;
    }),
    window.tabGroups.onDidChangeTabs(review),
    server.onDidStart((started) => {
      client = started;
      workspace.textDocuments.forEach(publish);
    }),
  );
  workspace.textDocuments.forEach(onOpen);
  review();
};

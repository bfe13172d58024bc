import * as vscode from 'vscode';
import { activateArchive } from './archive/activate';
import { activateBoard } from './board/activate';
import { activateCharset } from './charset/activate';
import { activateDiagram } from './diagram/activate';
import { activateEditing } from './editing/activate';
import { type ClientFactory, LanguageServer } from './language-server';
import { markdownApi, type MarkdownApi } from './markdown/api';
import { activatePlay } from './play/activate';
import { activateProblems } from './problems/activate';
import { isSgf, registerCommand, type Services } from './services';

export function activateWith(context: vscode.ExtensionContext, createClient: ClientFactory): MarkdownApi {
  const server = new LanguageServer(createClient);
  const services: Services = { context, server };
  for (const activate of [
    activateCharset,
    activateBoard,
    activateEditing,
    activateDiagram,
    activatePlay,
    activateProblems,
    activateArchive,
  ])
    activate(services);
  registerCommand(services, 'sgf.restartServer', () => server.restart());

  const startFor = (document: vscode.TextDocument): void => {
    if (isSgf(document)) void server.client();
  };
  vscode.workspace.textDocuments.forEach(startFor);
  context.subscriptions.push(server, vscode.workspace.onDidOpenTextDocument(startFor));
  return markdownApi;
}

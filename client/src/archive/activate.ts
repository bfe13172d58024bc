import * as vscode from 'vscode';
import { ArchiveChangedNotification } from '../../../server/src/protocol/archive';
import { loadPage } from '../page';
import { type Activate, plain, registerCommand } from '../services';
import { serveFiles } from './files';
import { archiveChanged, linkList } from './list-link';

async function addFolder(): Promise<void> {
  const options = { canSelectFiles: false, canSelectFolders: true, title: 'Add a Folder of Games', openLabel: 'Add' };
  const [folder] = (await vscode.window.showOpenDialog(options)) ?? [];
  if (!folder) return;
  const settings = vscode.workspace.getConfiguration('sgf.archive');
  const { globalValue, workspaceValue } = settings.inspect<string[]>('folders') ?? {};
  // A workspace's list hides the user's, so the folder goes to the list that is in force.
  const isInWorkspace = workspaceValue !== undefined && vscode.workspace.isTrusted;
  const folders = new Set(isInWorkspace ? workspaceValue : globalValue);
  folders.add(folder.scheme === 'file' ? folder.fsPath : folder.toString());
  await settings.update('folders', [...folders], !isInWorkspace);
}

export const activateArchive: Activate = (services) => {
  const { context, server } = services;
  server.prepare((client) => {
    serveFiles(client);
    client.onNotification(ArchiveChangedNotification, () => archiveChanged.fire());
  });
  server.middleware.provideWorkspaceSymbols = async (query, token, next) =>
    (await next(query, token))?.map((symbol) => Object.assign(symbol, { name: plain(symbol.name) }));
  const gamesView: vscode.WebviewViewProvider = {
    resolveWebviewView(view) {
      linkList(services, view, view.onDidChangeVisibility);
      loadPage(view.webview, context.extensionUri, { bundle: 'games', title: 'Games' });
    },
  };
  registerCommand(services, 'sgf.addArchiveFolder', addFolder);
  context.subscriptions.push(
    server.onDidStart(() => archiveChanged.fire()),
    vscode.window.registerWebviewViewProvider('sgf.games', gamesView, {
      webviewOptions: { retainContextWhenHidden: true },
    }),
  );
};

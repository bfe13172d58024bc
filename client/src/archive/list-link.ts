import * as vscode from 'vscode';
import { IndexingNotification, type ListParams, ListRequest } from '../../../server/src/protocol/archive';
import { plain, type Services } from '../services';
import type { ArchiveAction, FromList, GameTarget, ToList } from './messages';

export const archiveChanged = new vscode.EventEmitter<void>();

/** A view or a panel. */
interface Page {
  readonly webview: vscode.Webview;
  readonly visible: boolean;
  readonly onDidDispose: vscode.Event<void>;
}

/** Answers a page's messages about games. A hidden page hears of a change when it comes back, so it causes no work. */
export function linkList(services: Services, page: Page, onDidChangeVisibility: vscode.Event<unknown>): void {
  const { server } = services;
  let isBehind = false;
  let isDisposed = false;
  /** Games open in the order of the clicks. */
  let opening = Promise.resolve();
  const post = (message: ToList): void => void (isDisposed || page.webview.postMessage(message));

  function catchUp(): void {
    if (!isBehind || !page.visible) return;
    isBehind = false;
    post({ type: 'gamesChanged' });
  }

  async function list(params: ListParams): Promise<void> {
    try {
      const reply = await (await server.client()).sendRequest(ListRequest, params);
      if (reply) post({ type: 'games', params, reply });
    } catch (error) {
      const reason = `The games could not be listed: ${(error as Error).message}`;
      post({ type: 'games', params, reply: { state: { skipped: 0 }, page: reason } });
    }
  }

  async function act(action: ArchiveAction): Promise<void> {
    if (action === 'addFolder') await vscode.commands.executeCommand('sgf.addArchiveFolder');
    else if (action === 'showSkipped') (await server.client()).outputChannel.show();
    else await (await server.client()).sendNotification(IndexingNotification, { action });
  }

  async function open({ uri, address }: GameTarget): Promise<void> {
    try {
      await services.board?.openGame(vscode.Uri.parse(uri), address);
    } catch (error) {
      void vscode.window.showErrorMessage(plain((error as Error).message));
    }
    post({ type: 'gameOpened' });
  }

  async function receive(message: FromList): Promise<void> {
    if (message.type === 'listGames') await list(message.params);
    else if (message.type === 'archiveAction') await act(message.action);
    else if (message.type === 'openGame') opening = opening.then(() => open(message.target));
  }

  const listeners = vscode.Disposable.from(
    page.webview.onDidReceiveMessage(receive),
    onDidChangeVisibility(catchUp),
    archiveChanged.event(() => {
      isBehind = true;
      catchUp();
    }),
  );
  page.onDidDispose(() => {
    isDisposed = true;
    listeners.dispose();
  });
}

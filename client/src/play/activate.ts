import * as vscode from 'vscode';
import { PlayStateNotification, PlayStopRequest } from '../../../server/src/protocol/play';
import { fileOfTab, onWillMoveDocument, tabsOf } from '../documents';
import { type Activate, currentCursor, plain, registerCommand, type Services } from '../services';
import { followGames } from './follow';
import { playFromHere, startGame } from './start';
import { onDidChangePlayState, playStateOf, publishPlayState, runningGames } from './state';

async function stop({ server }: Services, uri: string): Promise<void> {
  await (await server.client()).sendRequest(PlayStopRequest, { textDocument: { uri } });
}

/** The game of this document, or else of the active one, or else every game. */
async function stopPlaying(services: Services, target?: unknown): Promise<void> {
  const meant = playStateOf(String(target)) ?? playStateOf(String(currentCursor(services)?.document.uri));
  for (const { uri } of meant ? [meant] : runningGames()) await stop(services, uri);
}

/** The games that are on their way to a file with another name. */
const moving = new Set<string>();

async function moveGame(services: Services, uri: string, to: Promise<vscode.TextDocument>): Promise<void> {
  const state = playStateOf(uri);
  if (!state) return;
  moving.add(uri);
  await stop(services, uri).finally(() => moving.delete(uri));
  const textDocument = { uri: (await to).uri.toString() };
  const position = { line: 0, character: 0 };
  await startGame(services, { textDocument, position, at: state.reached, players: state.players });
}

/** VS Code may keep a document open for minutes after its last tab has gone, and a move would bring the tab back. */
function stopClosedGames(services: Services, { closed }: vscode.TabChangeEvent): void {
  for (const uri of closed.map(fileOfTab)) {
    if (!uri || !playStateOf(uri) || moving.has(uri) || tabsOf(uri).length > 0) continue;
    void stop(services, uri);
    void vscode.window.showInformationMessage('The game is stopped, because its file was closed.');
  }
}

export const activatePlay: Activate = (services) => {
  const { context, server } = services;
  server.prepare((client) => {
    client.onNotification(PlayStateNotification, publishPlayState);
    client.onDidChangeState(() => {
      const message = 'The game is stopped, because the language server stopped.';
      for (const state of runningGames()) publishPlayState({ ...state, thinking: false, ended: true, message });
    });
  });
  registerCommand(services, 'sgf.playFromHere', () => playFromHere(services));
  registerCommand(services, 'sgf.stopPlaying', (target?: unknown) => stopPlaying(services, target));
  context.subscriptions.push(
    followGames(services),
    onWillMoveDocument((from, to) => void moveGame(services, from.uri.toString(), to)),
    vscode.window.tabGroups.onDidChangeTabs((event) => stopClosedGames(services, event)),
    onDidChangePlayState(({ failed, message }) => {
      void vscode.commands.executeCommand('setContext', 'sgf.playing', runningGames().length > 0);
      if (failed) void showFailure(message);
    }),
  );
};

async function showFailure(message: string): Promise<void> {
  const actions = /engine/.test(message) && !/web build/.test(message) ? ['Engine Settings'] : [];
  if (await vscode.window.showErrorMessage(plain(message), ...actions))
    await vscode.commands.executeCommand('workbench.action.openSettings', 'sgf.engine');
}

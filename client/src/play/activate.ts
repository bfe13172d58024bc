import * as vscode from 'vscode';
import { PlayStateNotification, PlayStopRequest } from '../../../server/src/protocol/play';
import { fileOfTab, onWillMoveDocument, tabsOf } from '../documents';
import { type Activate, currentCursor, nameOf, plain, registerCommand, type Services } from '../services';
import { settingsCouldHelp } from './engine-settings';
import { followGames } from './follow';
import { noteGames } from './running-games';
import { offerEngineSettings, playFromHere, resumeGame } from './start';
import { games } from './state';

async function stop({ server }: Services, uri: string): Promise<void> {
  await (await server.client()).sendRequest(PlayStopRequest, { textDocument: { uri } });
}

/** The game of this document, or else of the active one, or else every game. */
async function stopPlaying(services: Services, target?: unknown): Promise<void> {
  const meant = games.get(String(target)) ?? games.get(String(currentCursor(services)?.document.uri));
  for (const { uri } of meant ? [meant] : games.all()) await stop(services, uri);
}

/** The games that are on their way to a file with another name. */
const moving = new Set<string>();

async function moveGame(services: Services, uri: string, to: Promise<vscode.TextDocument>): Promise<void> {
  const state = games.get(uri);
  if (!state) return;
  moving.add(uri);
  await stop(services, uri).finally(() => moving.delete(uri));
  await resumeGame(services, { ...state, uri: (await to).uri.toString() });
}

/** VS Code may keep a document open for minutes after its last tab has gone, and a move would bring the tab back. */
function stopClosedGames(services: Services, { closed }: vscode.TabChangeEvent): void {
  for (const uri of closed.map(fileOfTab)) {
    if (!uri || !games.get(uri) || moving.has(uri) || tabsOf(uri).length > 0) continue;
    void stop(services, uri);
    void vscode.window.showInformationMessage('The game is stopped, because its file was closed.');
  }
}

function sayInterrupted(uri: string): void {
  const name = nameOf(vscode.Uri.parse(uri));
  const message = `The game in ${name} is stopped, because the window was reloaded or closed.`;
  void vscode.window.showInformationMessage(plain(`${message} "SGF: Play from Here" goes on with it.`));
}

export const activatePlay: Activate = (services) => {
  const { context, server } = services;
  server.prepare((client) => {
    client.onNotification(PlayStateNotification, (state) => games.update(state));
    client.onDidChangeState(() => games.endAll('The game is stopped, because the language server stopped.'));
  });
  registerCommand(services, 'sgf.playFromHere', () => playFromHere(services));
  registerCommand(services, 'sgf.stopPlaying', (target?: unknown) => stopPlaying(services, target));
  const note = noteGames(games, context.workspaceState);
  note.interrupted.forEach(sayInterrupted);
  context.subscriptions.push(
    note,
    followGames(services),
    onWillMoveDocument((from, to) => void moveGame(services, from.uri.toString(), to)),
    vscode.window.tabGroups.onDidChangeTabs((event) => stopClosedGames(services, event)),
    games.onDidChange(({ failure, message }) => {
      void vscode.commands.executeCommand('setContext', 'sgf.playing', games.all().length > 0);
      if (failure && settingsCouldHelp(failure)) void offerEngineSettings(message, 'Error');
      else if (failure) void vscode.window.showErrorMessage(plain(message));
    }),
  );
};

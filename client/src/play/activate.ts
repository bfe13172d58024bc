import * as vscode from 'vscode';
import { PlayStateNotification, PlayStopRequest } from '../../../server/src/protocol/play';
import { type Activate, currentCursor, plain, registerCommand, type Services } from '../services';
import { followGames } from './follow';
import { playFromHere } from './start';
import { onDidChangePlayState, playStateOf, publishPlayState, runningGames } from './state';

/** The game of this document, or else of the active one, or else every game. */
async function stopPlaying(services: Services, target?: unknown): Promise<void> {
  const client = await services.server.client();
  const gameOf = (uri: unknown): ReturnType<typeof playStateOf> =>
    uri instanceof vscode.Uri ? playStateOf(client.code2ProtocolConverter.asUri(uri)) : undefined;
  const meant = gameOf(target) ?? gameOf(currentCursor(services)?.document.uri);
  for (const { uri } of meant ? [meant] : runningGames())
    await client.sendRequest(PlayStopRequest, { textDocument: { uri } });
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

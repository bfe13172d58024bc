import * as vscode from 'vscode';
import { PositionRequest } from '../../../server/src/protocol/core';
import type { Players } from '../../../server/src/core/host';
import { type PlayStartParams, PlayStartRequest, type PlayState } from '../../../server/src/protocol/play';
import { isReadOnly, READ_ONLY } from '../documents';
import { currentCursor, paramsOf, plain, type Services } from '../services';
import { ownEngineCommands, workspaceNamesEngine } from './engine-settings';

type Choice = vscode.QuickPickItem & { players: Players };

const AS_BLACK: Choice = { label: 'Play Black against the computer', players: { B: 'human', W: 'computer' } };
const AS_WHITE: Choice = { label: 'Play White against the computer', players: { B: 'computer', W: 'human' } };
const OTHERS: Choice[] = [
  { label: 'Play both sides', description: 'human against human', players: { B: 'human', W: 'human' } },
  { label: 'Watch the computer play itself', players: { B: 'computer', W: 'computer' } },
];

async function askForPlayers(toPlay: keyof Players): Promise<Players | undefined> {
  const [first, second] = toPlay === 'B' ? [AS_BLACK, AS_WHITE] : [AS_WHITE, AS_BLACK];
  const choices = [{ ...first, description: 'you move first' }, second, ...OTHERS];
  return (await vscode.window.showQuickPick(choices, { title: 'Play from Here', placeHolder: 'Who plays?' }))?.players;
}

const IGNORED =
  "This workspace's settings name a Go engine, which is ignored. Only your User settings choose what runs.";
let hasSaidIgnored = false;

/** Shows a message with a button that opens the settings of engines. */
export async function offerEngineSettings(message: string, kind: 'Error' | 'Warning'): Promise<void> {
  if (await vscode.window[`show${kind}Message`](plain(message), 'Engine Settings'))
    await vscode.commands.executeCommand('workbench.action.openSettings', 'sgf.engine');
}

async function startGame({ server }: Services, params: PlayStartParams): Promise<void> {
  const settings = vscode.workspace.getConfiguration('sgf', { languageId: 'sgf' });
  const inspect = (key: string): ReturnType<typeof settings.inspect> => settings.inspect(key);
  if (!hasSaidIgnored && workspaceNamesEngine(inspect)) {
    hasSaidIgnored = true;
    void offerEngineSettings(IGNORED, 'Warning');
  }
  const client = await server.client();
  const reply = await client.sendRequest(PlayStartRequest, { ...params, ...ownEngineCommands(inspect) });
  if (reply) void vscode.window.showErrorMessage(plain(reply.refusal));
}

export const resumeGame = (services: Services, { uri, players, reached }: PlayState): Promise<void> =>
  startGame(services, { textDocument: { uri }, position: { line: 0, character: 0 }, at: reached, players });

export async function playFromHere(services: Services): Promise<void> {
  const cursor = currentCursor(services);
  if (!cursor) return void vscode.window.showInformationMessage('Open an SGF file, or run "SGF: New Game", to play.');
  const { document } = cursor;
  if (await isReadOnly(document)) return void vscode.window.showErrorMessage(READ_ONLY);
  const client = await services.server.client();
  const at = paramsOf(cursor);

  // Where there is no board there is nothing to ask, and the server says why.
  const position = await client.sendRequest(PositionRequest, at);
  const players = position ? await askForPlayers(position.toPlay) : AS_BLACK.players;
  if (!players) return;
  if (position && !services.board?.activeCursor())
    await vscode.commands.executeCommand('sgf.showPreviewToSide', document.uri);
  await startGame(services, { ...at, players });
}

import * as vscode from 'vscode';
import { PositionRequest } from '../../../server/src/protocol/core';
import { type Players, type PlayStartParams, PlayStartRequest } from '../../../server/src/protocol/play';
import { isReadOnly, READ_ONLY } from '../documents';
import { currentCursor, paramsOf, plain, type Services } from '../services';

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

/**
 * The user's own setting alone. Its machine scope keeps a workspace from setting `sgf.engine.command`, but the merged
 * value also takes in a workspace's `"sgf.engine": { "command": … }`.
 */
const engineCommand = (): string =>
  vscode.workspace.getConfiguration('sgf').inspect<string>('engine.command')?.globalValue ?? '';

export async function startGame({ server }: Services, params: PlayStartParams): Promise<void> {
  const reply = await (await server.client()).sendRequest(PlayStartRequest, { ...params, engine: engineCommand() });
  if (reply) void vscode.window.showErrorMessage(plain(reply.refusal));
}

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

import * as vscode from 'vscode';
import type { PlayState } from '../../../server/src/protocol/play';

const running = new Map<string, PlayState>();
const changed = new vscode.EventEmitter<PlayState>();

/** Fires for each state of each game, the last one included. */
export const onDidChangePlayState = changed.event;

/** The game in progress in the document with this URI, as the protocol spells it. */
export const playStateOf = (uri: string): PlayState | undefined => running.get(uri);

export const runningGames = (): PlayState[] => [...running.values()];

export function publishPlayState(state: PlayState): void {
  if (state.ended) running.delete(state.uri);
  else running.set(state.uri, state);
  changed.fire(state);
}

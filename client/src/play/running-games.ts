import { Emitter } from 'vscode-languageserver-protocol';
import type { PlayState } from '../../../server/src/protocol/play';

/** The games in progress, as the server last described them. Documents go by their URI, as the protocol spells it. */
export class RunningGames {
  private readonly states = new Map<string, PlayState>();
  private readonly changed = new Emitter<PlayState>();
  /** Fires for each state of each game, the last one included. */
  readonly onDidChange = this.changed.event;

  get(uri: string): PlayState | undefined {
    return this.states.get(uri);
  }

  all(): PlayState[] {
    return [...this.states.values()];
  }

  update(state: PlayState): void {
    if (state.ended) this.states.delete(state.uri);
    else this.states.set(state.uri, state);
    this.changed.fire(state);
  }

  /** For when the server can no longer say so itself. */
  endAll(message: string): void {
    for (const state of this.all()) this.update({ ...state, thinking: false, ended: true, message });
  }
}

/** The part of VS Code's `Memento` that is needed here. */
export interface Storage {
  get<T>(key: string): T | undefined;
  update(key: string, value: unknown): unknown;
}

/** A note of another version has another key, and so is never read. */
const KEY = 'play.running.1';

/**
 * Keeps a note of the games in progress, and returns the URIs in the note that the last window left. Dispose of it before
 * the server stops, or it would note that every game has ended.
 */
export function noteGames(games: RunningGames, storage: Storage): { interrupted: string[]; dispose(): void } {
  const interrupted = storage.get<string[]>(KEY) ?? [];
  const write = (): void => {
    const running = games.all().map(({ uri }) => uri);
    storage.update(KEY, running.length > 0 ? running : undefined);
  };
  if (interrupted.length > 0) write();
  const listener = games.onDidChange(write);
  return { interrupted, dispose: () => listener.dispose() };
}

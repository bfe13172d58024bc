import type { PlayState } from '../../../server/src/protocol/play';
import { RunningGames } from './running-games';

/** The games of this window. */
export const games = new RunningGames();

export const onDidChangePlayState = games.onDidChange;

export const playStateOf = (uri: string): PlayState | undefined => games.get(uri);

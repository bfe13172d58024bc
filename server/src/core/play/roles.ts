import type { Color, Move } from '../games/game-type';
import type { Edit } from '../syntax/edit';
import type { Turn } from './turn';

export const PLAYER_KINDS = ['human', 'computer'] as const;
export type Players = Record<Color, (typeof PLAYER_KINDS)[number]>;

/** A packed move, or what a person would type: the name of a move, `resign`, `undo` or `quit`. */
export type Answer = Move | string;

/** Here and below, a call rejects as soon as its signal is aborted. */
export interface Player {
  choose(turn: Turn, signal: AbortSignal): Promise<Answer>;
}

export interface Computer extends Player {
  /** What the program that plays this side calls itself, once it is prepared. */
  nameOf?(color: Color): string;
  /** Throws if it cannot play this game, so that a human learns of it before the first move. */
  prepare?(turn: Turn, signal: AbortSignal): Promise<void>;
  /** The value for RE of a game that ended in two passes. Nothing if no engine has a part in the game. */
  score?(turn: Turn, signal: AbortSignal): Promise<string | undefined>;
  close?(): Promise<void>;
}

export interface Display {
  /** `news` is a pass, an atari or a check, or empty. */
  update(turn: Turn, news: string, thinking: boolean): void | Promise<void>;
  /** Why a human's move is invalid. */
  refuse(reason: string): void | Promise<void>;
}

/** Reads and edits the text that a game is played into. Others may edit it meanwhile. */
export interface Recorder {
  read(): Promise<Turn>;
  /** Aborted when an edit changes the key of the turn that was read last. */
  readonly outdated?: AbortSignal;
  /** Edits the text that was read last. False if that has changed since, and nothing was done. */
  apply(edits: Edit[]): Promise<boolean>;
  /** Makes the node at this offset the one that the game has reached. */
  moveTo(offset: number): void;
}

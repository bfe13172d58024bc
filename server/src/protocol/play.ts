import {
  NotificationType,
  RequestType,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
} from 'vscode-languageserver-protocol';
import type { Color } from '../core';
import type { EngineCommands, EngineErrorCode, Move, NodeAddress, Players } from '../core/host';

export type { EngineCommands, Players };

/** `other` is any fault that is not an engine's, such as an edit that the client refused. */
export type PlayFailure = EngineErrorCode | 'other';

/** A game in progress. A document has at most one. */
export interface PlayState {
  uri: string;
  /** The version of the document that `offset` belongs to. */
  version: number;
  /** In the node that the game has reached. */
  offset: number;
  reached: NodeAddress;
  players: Players;
  toPlay: Color;
  /** The computer is at work. Otherwise, unless the game has ended, it waits for a `PlayMoveRequest`. */
  thinking: boolean;
  /** Plain text: a pass, atari, check, the result, or what went wrong. Empty when there is nothing to say. */
  message: string;
  /** This is the game's last state. */
  ended: boolean;
  /** It ended in a fault, which `message` explains. */
  failed: boolean;
  /** The kind of that fault. */
  failure?: PlayFailure;
}

export interface PlayParams {
  textDocument: TextDocumentIdentifier;
}

/** If it has any engine command, even an empty one, no command is taken from the settings. */
export interface PlayStartParams extends TextDocumentPositionParams, EngineCommands {
  players: Players;
  /** In place of the position: the node that a game has `reached`, to go on with it in a copy of its text. */
  at?: NodeAddress;
}

export interface PlayMoveParams extends PlayParams {
  /** Packed, or as typed in a terminal: `Q16`, `e2-e4`, `pass`, `resign`, `undo`. */
  move: Move | string;
  /** In the node that the human sees. If the game is at another node, it goes on from this one. */
  offset?: number;
}

/** A sentence on why nothing was done. */
export interface Refusal {
  refusal: string;
}

/** Starts a game at the node at the position, in place of any that the document has. */
export const PlayStartRequest = new RequestType<PlayStartParams, Refusal | null, void>('sgf/play/start');

/** A human's move. `null` means that it is taken; the server records it and sends the next state. */
export const PlayMoveRequest = new RequestType<PlayMoveParams, Refusal | null, void>('sgf/play/move');

export const PlayStopRequest = new RequestType<PlayParams, null, void>('sgf/play/stop');

export const PlayStateNotification = new NotificationType<PlayState>('sgf/play/state');

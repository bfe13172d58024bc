import { type Position, RequestType, type TextDocumentPositionParams } from 'vscode-languageserver-protocol';

/** The game and move at a cursor, as the status bar shows them. */
export interface MoveStatus {
  /** From 1. */
  game: number;
  gameCount: number;
  title: string;
  moveNumber: number;
  /** The move number at the end of the line through the cursor. */
  lastMoveNumber: number;
  onMainLine: boolean;
}

/** `null` if the file has no game. */
export const MoveStatusRequest = new RequestType<TextDocumentPositionParams, MoveStatus | null, void>('sgf/moveStatus');

/** The place of a move on the line through the position, or `null` if that line has no such move. Move 0 is the start. */
export const FindMoveRequest = new RequestType<
  TextDocumentPositionParams & { moveNumber: number },
  Position | null,
  void
>('sgf/findMove');

import { type Position, RequestType, type TextDocumentPositionParams } from 'vscode-languageserver-protocol';
import type { MoveStatus } from '../core/host';

/** `null` if the file has no game. */
export const MoveStatusRequest = new RequestType<TextDocumentPositionParams, MoveStatus | null, void>('sgf/moveStatus');

/** The place of a move on the line through the position, or `null` if that line has no such move. Move 0 is the start. */
export const FindMoveRequest = new RequestType<
  TextDocumentPositionParams & { moveNumber: number },
  Position | null,
  void
>('sgf/findMove');

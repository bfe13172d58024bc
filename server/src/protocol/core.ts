import { RequestType, type TextDocumentPositionParams } from 'vscode-languageserver-protocol';
import type { Position } from '../record/position';

/** The position after the node at the cursor, or `null` where there is no board. */
export const PositionRequest = new RequestType<TextDocumentPositionParams, Position | null, void>('sgf/position');

export interface InitializationOptions {
  /** The client runs the `sgf.*` commands that code actions may name. */
  clientCommands?: boolean;
}

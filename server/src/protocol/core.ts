import { type Diagnostic, RequestType, type TextDocumentPositionParams } from 'vscode-languageserver-protocol';
import type { Position } from '../core';
import type { ByteFacts, SeverityOverrides } from '../core/host';

/** The position after the node at the cursor, or `null` where there is no board. */
export const PositionRequest = new RequestType<TextDocumentPositionParams, Position | null, void>('sgf/position');

export interface InitializationOptions {
  /** The client runs the `sgf.*` commands that code actions may name. */
  clientCommands?: boolean;
  /** The client lists and reads the folders that are on no disk of the server's. */
  readsFiles?: boolean;
  /** Where a problem's code links to; `{code}` stands for the code. */
  problemLink?: string;
}

export interface CheckTextParams {
  uri: string;
  text: string;
  facts: ByteFacts;
  /** In place of the server's setting, which lags behind a change in the client. */
  severity?: SeverityOverrides;
}

/** The problems of a file that is not open. */
export const CheckTextRequest = new RequestType<CheckTextParams, Diagnostic[], void>('sgf/checkText');

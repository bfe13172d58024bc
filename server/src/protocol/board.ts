import { RequestType, type TextDocumentIdentifier } from 'vscode-languageserver-protocol';
import type { BoardAnswer, BoardQuery, GameEntry, GraphNode, GraphQuery } from '../core/host';

export interface BoardParams extends BoardQuery {
  textDocument: TextDocumentIdentifier;
  /** Of the text that the offsets belong to. */
  version: number;
}

export type BoardReply = BoardAnswer & { version: number };

/** Carries out an intent, if there is one. `null` means that the server has another version of the text. */
export const BoardRequest = new RequestType<BoardParams, BoardReply | null, void>('sgf/board');

export const GraphRequest = new RequestType<
  GraphQuery & { textDocument: TextDocumentIdentifier },
  { version: number; nodes: GraphNode[] } | null,
  void
>('sgf/board/graph');

export const GameListRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, GameEntry[] | null, void>(
  'sgf/board/games',
);

export const GameCountRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, number | null, void>(
  'sgf/board/gameCount',
);

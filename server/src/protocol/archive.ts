import { NotificationType, NotificationType0, RequestType } from 'vscode-languageserver-protocol';
import type { GameRow } from '../core';
import type { ListQuery, NextMove, NodeAddress } from '../core/host';

export interface ArchiveState {
  /** Set while the index is built or loaded. The total is 0 until the files that must be read are counted. */
  progress?: { done: number; total: number };
  /** Why the index is not being brought up to date. */
  stopped?: string;
  /** How many paths could not be read. The log names them. */
  skipped: number;
}

export interface ListedGame extends GameRow {
  uri: string;
  title: string;
  /** The root, or in a search the node that has the position. */
  address: NodeAddress;
  moveNumber?: number;
}

export interface ListParams {
  /** Which list of the client asks. A list's new query ends the work on its last one. */
  list: string;
  query: ListQuery;
  /** The rows that are wanted, from 0 and without the end. */
  start: number;
  end: number;
}

export interface ListPage {
  total: number;
  start: number;
  games: ListedGame[];
  nextMoves: NextMove[];
}

export interface ListReply {
  state: ArchiveState;
  /** A string says what is wrong with the query. There is none until the index is ready. */
  page?: ListPage | string;
}

/** Starts the index if need be, but does not wait for it. `null` means that a later search took this one's place. */
export const ListRequest = new RequestType<ListParams, ListReply | null, void>('sgf/archive/list');

/** The same request may now get another reply. It is sent only to a client that has made one. */
export const ArchiveChangedNotification = new NotificationType0('sgf/archive/changed');

export const IndexingNotification = new NotificationType<{ action: 'stop' | 'resume' }>('sgf/archive/indexing');

// The server asks these two of a client that has `readsFiles`, for folders that are on no disk of its own.

/** The URIs of the records below a folder, and what could not be listed. */
export interface FoundFiles {
  files: string[];
  failures: { uri: string; message: string }[];
}

export const FindFilesRequest = new RequestType<{ uri: string }, FoundFiles, void>('sgf/archive/findFiles');

export const ReadTextRequest = new RequestType<{ uri: string }, string, void>('sgf/archive/readText');

import type { BoardView, GraphNode, GraphQuery, Intent, NodePath } from '../../../server/src/core/host';
import type { PlayState } from '../../../server/src/protocol/play';
import type { FromList, ToList } from '../archive/messages';

/** What the user has chosen to see. It holds for every file. */
export interface Preferences {
  coordinates: boolean;
  moveNumbers: boolean;
  nextMoves: boolean;
  graph: boolean;
  /** In pixels, once the user has moved the splitter. */
  commentHeight?: number;
}

export const DEFAULT_PREFERENCES: Preferences = { coordinates: true, moveNumbers: false, nextMoves: true, graph: true };

export interface Shown {
  uri: string;
  version: number;
  /** A string says why there is no view. */
  view: BoardView | string;
}

/** What became of a comment that the view sent. */
export interface CommentReceipt {
  uri: string;
  at?: NodePath;
  text: string;
  isWritten: boolean;
}

export type ToView =
  | ToList
  | ({ type: 'show' } & Shown)
  | { type: 'blank'; reason: string }
  | { type: 'refusal'; text: string }
  | ({ type: 'receipt' } & CommentReceipt)
  | ({ type: 'graph'; uri: string; nodes: GraphNode[] } & GraphQuery)
  | { type: 'gameCount'; uri: string; count: number }
  /** Answers each task, after all that it draws. */
  | { type: 'done' }
  | { type: 'focus' }
  | { type: 'play'; state: PlayState | undefined }
  | { type: 'preferences'; preferences: Preferences };

/** These act on a document, one after another. */
export type Task = Intent | { type: 'undo' } | { type: 'redo' } | { type: 'save' } | { type: 'resign' };

export const VIEW_COMMANDS = ['sgf.playFromHere', 'sgf.stopPlaying', 'sgf.exportDiagram', 'sgf.copyDiagram'] as const;

export type FromView =
  | FromList
  | { type: 'ready' }
  /** The URI is of the document that the user saw, which the panel may have left since. */
  | { type: 'task'; uri: string; task: Task }
  | { type: 'graph'; query: GraphQuery }
  | { type: 'pickGame'; current: number }
  | { type: 'command'; command: (typeof VIEW_COMMANDS)[number] }
  | { type: 'preferences'; preferences: Preferences };

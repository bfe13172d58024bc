import { RequestType, type TextDocumentIdentifier } from 'vscode-languageserver-protocol';
import type { Hint } from '../core/diagram/options';
import type { EditIntent } from '../core/edits/board/intents';
import type { Color, Move } from '../core/games/game';
import type { Point } from '../core/games/point';
import type { NumberedStone } from '../core/record/figure';
import type { Step } from '../core/record/line';
import type { Scene } from '../core/record/position';
import type { GameSummary } from '../core/record/summary';
import type { Edit } from '../core/syntax/edit';
import type { GraphWindow } from '../core/record/tree-layout';

export type { MarkId } from '../core/edits/board/markup';
export type { Color, Edit, GraphWindow, Point };

/** The index of a game in the file, and of a node in that game's text. Both count from 0. */
export interface NodeAddress {
  game: number;
  node: number;
}

/** The way from the root to a node. Unlike the node's index, it holds while moves and variations are added. */
export interface NodePath {
  game: number;
  depth: number;
  /** By depth: which child to take, where that is not the first. */
  forks: Record<number, number>;
}

export type Intent =
  | Step
  | ({ type: 'goTo' } & NodeAddress)
  | { type: 'switchGame'; by: number }
  /** Without `at`, an edit is for the current node. */
  | (EditIntent & { at?: NodePath });

/** The board's cursor in a text. */
export interface BoardCursor {
  /** An offset in the current node. */
  offset: number;
  /** An offset in each line of play that was visited, latest first. A step forward goes back into such a line. */
  trail: number[];
}

export interface BoardParams extends BoardCursor {
  textDocument: TextDocumentIdentifier;
  /** Of the text that the offsets belong to. */
  version: number;
  intent?: Intent;
  moveNumbers?: boolean;
}

/** A legal move of a game whose pieces move. */
export interface PieceMove {
  move: Move;
  from: Point;
  to: Point;
  promotion?: string;
}

export interface BoardPicture {
  scene: Scene;
  hints: Hint[];
  numbers: NumberedStone[];
  /** The points of the value under the cursor. */
  highlights: Point[];
  pieceMoves?: PieceMove[];
}

/** All that the panel shows of one node. */
export interface BoardView extends NodeAddress {
  /** A string says why there is no board. */
  board: BoardPicture | string;
  path: NodePath;
  /** The offsets of the node's text. */
  span: { start: number; end: number };
  isCollection: boolean;
  summary: GameSummary;
  moveNumber: number;
  move?: { color: Color; name: string };
  comment: string;
  /** Whether any node of the game has one. */
  hasComments: boolean;
  /** The node's name, and its annotations in words. */
  remarks: string[];
  /** The line that steps follow: how deep the node and the line's end are, and which node that end is. */
  line: { depth: number; lastDepth: number; lastNode: number; isMain: boolean; hasBranched: boolean };
  graph: { columns: number; lanes: number; lane: number };
  /** Black's chance from 0 to 1 by depth on the line, thinned out where the line is long. */
  winRates: [depth: number, chance: number][];
  winRate?: number;
}

export type BoardReply = BoardCursor & { version: number } &
  /** A text with no game has a sentence in place of a view. */
  (
    | { view: BoardView | string; refusal?: string }
    /** The cursor is for the text after the edits. */
    | { edits: Edit[] }
  );

/** Carries out an intent, if there is one. `null` means that the server has another version of the text. */
export const BoardRequest = new RequestType<BoardParams, BoardReply | null, void>('sgf/board');

export interface GraphQuery {
  game: number;
  /** The end of the line to stress. */
  lastNode: number;
  window: GraphWindow;
}

export interface GraphNode {
  node: number;
  column: number;
  lane: number;
  parentLane: number;
  color?: Color;
  /** Such as `12 Q16`. */
  name: string;
  onLine: boolean;
  hasComment: boolean;
  problem?: 'error' | 'warning';
}

export const GraphRequest = new RequestType<
  GraphQuery & { textDocument: TextDocumentIdentifier },
  { version: number; nodes: GraphNode[] } | null,
  void
>('sgf/board/graph');

export interface GameEntry {
  title: string;
  detail: string;
}

export const GameListRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, GameEntry[] | null, void>(
  'sgf/board/games',
);

export const GameCountRequest = new RequestType<{ textDocument: TextDocumentIdentifier }, number | null, void>(
  'sgf/board/gameCount',
);

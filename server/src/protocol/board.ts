import { RequestType, type TextDocumentIdentifier, type TextEdit } from 'vscode-languageserver-protocol';
import type { Hint } from '../core/diagram/options';
import type { EditIntent } from '../core/edits/board/intents';
import type { Color, Move } from '../core/games/game';
import type { Point } from '../core/games/point';
import type { NumberedStone } from '../core/record/figure';
import type { Step } from '../core/record/line';
import type { Scene } from '../core/record/position';
import type { GameSummary } from '../core/record/summary';
import type { GraphWindow } from '../core/record/tree-layout';

export type { MarkId } from '../core/edits/board/markup';
export type { Color, GraphWindow, Point };

/** A game by its place in the file and a node by its place in the game, both from 0. */
export interface NodeAddress {
  game: number;
  node: number;
}

/** A node by the way to it, which stays the same while moves and variations are added to its game. */
export interface Route {
  game: number;
  depth: number;
  /** By depth: which child to take, where that is not the first. */
  forks: Record<number, number>;
}

export type Intent =
  | Step
  | ({ type: 'goTo' } & NodeAddress)
  /** Without `at`, an edit is for the current node. */
  | (EditIntent & { at?: Route });

export interface Bookmark {
  /** In the current node. */
  offset: number;
  /** In the lines that were visited before, latest first. A step forward follows the first that it can. */
  trail: number[];
}

export interface BoardParams extends Bookmark {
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
  /** Or a sentence on why there is none. */
  board: BoardPicture | string;
  route: Route;
  /** The offsets of the node's text. */
  span: { start: number; end: number };
  isCollection: boolean;
  summary: GameSummary;
  moveNumber: number;
  move?: { color: Color; name: string };
  comment: string;
  /** The node's name, and its annotations in words. */
  remarks: string[];
  /** The line that steps follow: how deep the node and the line's end are, and which node that end is. */
  line: { depth: number; lastDepth: number; lastNode: number; isMain: boolean; hasBranched: boolean };
  graph: { columns: number; lanes: number; lane: number };
  /** Black's chance from 0 to 1 by depth on the line, thinned out where the line is long. */
  winRates: [depth: number, chance: number][];
  winRate?: number;
}

export type BoardReply = Bookmark & { version: number } &
  /** A text with no game has a sentence in place of a view. */
  (
    | { view: BoardView | string; refusal?: string }
    /** The bookmark is for the text after the edits. */
    | { edits: TextEdit[] }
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

import type { Hint } from '../../diagram/options';
import type { EditIntent } from '../../edits/board/intents';
import type { Color, Move } from '../../games/game-type';
import type { Point } from '../../games/point';
import type { NumberedStone } from '../../record/figure';
import type { Scene } from '../../record/position';
import type { GameSummary } from '../../record/summary';
import type { Edit } from '../../syntax/edit';
import type { Step } from './steps';
import type { GraphWindow } from './tree-layout';

// What the board panel asks and is told. It is all plain data, so that it can travel to the view.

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

export interface BoardQuery extends BoardCursor {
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

export type BoardAnswer = BoardCursor &
  /** A text with no game has a sentence in place of a view. */
  (
    | { view: BoardView | string; refusal?: string }
    /** The cursor is for the text after the edits. */
    | { edits: Edit[] }
  );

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
  diagnostic?: 'error' | 'warning';
}

export interface GameEntry {
  title: string;
  detail: string;
}

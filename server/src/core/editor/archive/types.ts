import type { Color } from '../../games/game-type';
import type { Point } from '../../games/point';
import type { Position } from '../../record/position';

// What the Games view and the board's Explore mode ask and are told. It is all plain data.

/** Two opposite corners of a rectangle of the board. */
export type Corners = [Point, Point];

/** A position, or a region of it, to look for. */
export interface PositionQuery {
  position: Pick<Position, 'rows' | 'toPlay'>;
  region?: Corners;
  /** For a region. The whole board always keeps its colours. */
  sameColors?: boolean;
  variations?: boolean;
}

export const GAME_ORDERS = ['date', 'black', 'white', 'event', 'result', 'moves', 'file'] as const;
export type GameOrder = (typeof GAME_ORDERS)[number];

export interface ListQuery {
  /** As typed: see `parseFilter`. */
  filter: string;
  order: GameOrder;
  descending: boolean;
  /** Keeps the games that have this position. */
  search?: PositionQuery;
  /** Keeps the games that went on with this `NextMove.id`. */
  nextMove?: string;
}

/** A continuation, on the board that was asked about. */
export interface NextMove {
  id: string;
  label: string | null;
  color: Color;
  /** Null for a move elsewhere, or a pass. */
  point: Point | null;
  count: number;
  wins: number;
  losses: number;
  winRate: number | null;
}

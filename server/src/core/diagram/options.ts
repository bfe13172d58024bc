import type { Color } from '../games/game-type';
import type { Point } from '../games/point';
import type { NumberedStone } from '../record/figure';

/** A rectangle of columns and rows, from 0, with both ends included. */
export interface Region {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** What pictures and text diagrams have in common. */
export interface DiagramOptions {
  /** On unless turned off. */
  coordinates?: boolean;
  /** The part of the board to draw; by default what VW leaves visible. It may reach past the edges. */
  crop?: Region;
  numbers?: readonly NumberedStone[];
  /** Paragraphs under the board. */
  caption?: readonly string[];
}

/** `print` is black and white; `plain` is flat colour in few bytes, for hovers. */
export const STYLES = ['wood', 'print', 'plain'] as const;
export type Style = (typeof STYLES)[number];

/** A move that is not on the board: a next move, or another move that could have been the last. */
export interface Hint {
  point: Point;
  color: Color;
  /** The main line, or the one that a step forward follows. */
  main?: boolean;
}

export interface SvgOptions extends DiagramOptions {
  style?: Style;
  /** Seen from the other side. */
  flipped?: boolean;
  hints?: readonly Hint[];
  highlights?: readonly Point[];
  /** In pixels. The height follows. */
  width?: number;
}

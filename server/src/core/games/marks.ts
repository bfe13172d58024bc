import type { Point } from './point';

/** `greyed` fades whatever stands on its point, stone or small stone. `check` is a chess king in check. */
export const MARKS = [
  'triangle',
  'square',
  'circle',
  'cross',
  'selected',
  'smallBlack',
  'smallWhite',
  'greyed',
  'star',
  'lastMove',
  'ko',
  'check',
] as const;
export type Mark = (typeof MARKS)[number];

export type Marks = Partial<Record<Mark, Point[]>>;

export interface Label {
  point: Point;
  text: string;
}

export interface Line {
  from: Point;
  to: Point;
  arrow: boolean;
}

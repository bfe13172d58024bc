import { SgfError } from '../error';
import type { Style } from './options';

/** Move numbers, both ends included. A missing end is that end of the line. */
export interface MoveRange {
  from?: number;
  to?: number;
}

/** Which part of a game to draw, and how: the options of `sgf show`, of a Markdown fence and of an export. */
export interface View {
  /** The position after this move. */
  move?: number;
  /** A numbered figure of these moves. */
  range?: MoveRange;
  /** A numbered figure as FG divides the game, from 1. */
  figure?: number;
  /** `auto`, `none`, or two corners such as `A19:K10`. By default only VW crops. */
  crop?: string;
  style?: Style;
  coordinates?: boolean;
  /** Of a picture, in pixels. */
  width?: number;
}

/** The view cannot be drawn. The message is a sentence for the user. */
export class ViewError extends SgfError {
  constructor(message: string) {
    super('wrong-view', message);
  }
}

export const RANGE_FORM = 'move numbers such as 1-50, 51- or all';
export const WIDTH_LIMITS = { least: 16, most: 8000 };

export function readRange(text: string): MoveRange | undefined {
  if (text === 'all') return {};
  const match = /^\s*(\d{1,9})?\s*(?:(-|–|\.\.)\s*(\d{1,9})?\s*)?$/.exec(text);
  if (!match || (!match[1] && !match[3])) return undefined;
  const [from, to] = [match[1], match[2] ? match[3] : match[1]].map((end) => (end ? Number(end) : undefined));
  return (from ?? 0) > (to ?? Infinity) ? undefined : { from, to };
}

import { MALFORMED, type Move, OFF_BOARD, PASS } from '../game-type';
import { type BoardSize, columnOf, type Point, pointAt, rowOf } from '../point';

const SGF_LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const COLUMN_LETTERS = 'ABCDEFGHJKLMNOPQRSTUVWXYZ';
const LETTER_T = 116;

function coordinateOf(char: number): number {
  if (char >= 97 && char <= 122) return char - 97;
  return char >= 65 && char <= 90 ? char - 39 : MALFORMED;
}

/** Players skip I. After Z come AA, AB and so on. */
export const columnName = (column: number): string =>
  (column < 25 ? '' : COLUMN_LETTERS[Math.floor(column / 25) - 1]) + COLUMN_LETTERS[column % 25];

export class GoNotation {
  readonly pointForm = 'a point of two letters (column and row, such as pd)';
  readonly moveForm = `${this.pointForm} or an empty pass`;
  /** On larger boards `tt` is a point. */
  readonly ttIsPass: boolean;

  constructor(readonly size: BoardSize) {
    this.ttIsPass = size.columns <= 19 && size.rows <= 19;
  }

  readPoint(text: string, start: number, end: number): Point {
    if (end - start !== 2) return MALFORMED;
    const column = coordinateOf(text.charCodeAt(start));
    const row = coordinateOf(text.charCodeAt(start + 1));
    return column < 0 || row < 0 ? MALFORMED : this.pointOnBoard(column, row);
  }

  readMove(text: string, start: number, end: number): Move {
    if (start === end) return PASS;
    const point = this.readPoint(text, start, end);
    return point === OFF_BOARD &&
      this.ttIsPass &&
      text.charCodeAt(start) === LETTER_T &&
      text.charCodeAt(start + 1) === LETTER_T
      ? PASS
      : point;
  }

  makePoint(point: Point): string {
    return SGF_LETTERS[columnOf(point)] + SGF_LETTERS[rowOf(point)];
  }

  makeMove(move: Move): string {
    return move === PASS ? '' : this.makePoint(move);
  }

  pointName(point: Point): string {
    return `${columnName(columnOf(point))}${this.size.rows - rowOf(point)}`;
  }

  moveName(move: Move): string {
    return move === PASS ? 'pass' : this.pointName(move);
  }

  /** `Q16` counts rows from the bottom; `16-4`, as in Japanese books, from the top. */
  readPointName(name: string): Point {
    const figure = /^(\d\d?)-(\d\d?)$/.exec(name);
    if (figure) return this.pointOnBoard(Number(figure[1]) - 1, Number(figure[2]) - 1);
    const lettered = /^([AB]?)([A-HJ-Z])(\d\d?)$/.exec(name.toUpperCase());
    if (!lettered) return MALFORMED;
    const lap = lettered[1] ? COLUMN_LETTERS.indexOf(lettered[1]) + 1 : 0;
    return this.pointOnBoard(lap * 25 + COLUMN_LETTERS.indexOf(lettered[2]), this.size.rows - Number(lettered[3]));
  }

  readMoveName(name: string): Move {
    return name.toLowerCase() === 'pass' ? PASS : this.readPointName(name);
  }

  targetOf(move: Move): Point | undefined {
    return move === PASS ? undefined : move;
  }

  pointOnBoard(column: number, row: number): Point {
    return column >= 0 && row >= 0 && column < this.size.columns && row < this.size.rows
      ? pointAt(column, row)
      : OFF_BOARD;
  }
}

import { describeInput, SgfError, wrongValue } from '../error';
import { type GameType, MALFORMED, type Move, OFF_BOARD } from './game-type';
import { type Point, pointAt } from './point';

// Points and moves as scripts give them. Plain JavaScript can pass anything, so they are `unknown` until checked.

/** A name such as `Q16`, SGF's letters such as `pd`, or a column and a row, from 1 at the top left. */
export type PointInput = string | { column: number; row: number };
/** A point in Go, `pass`, a chess move such as `e2-e4`, or the move of a node. */
export type MoveInput = PointInput | { name: string };

function readCoordinates({ size }: GameType, input: unknown): Point {
  const { column, row } = Object(input);
  if (!Number.isInteger(column) || !Number.isInteger(row)) return MALFORMED;
  return column >= 1 && row >= 1 && column <= size.columns && row <= size.rows
    ? pointAt(column - 1, row - 1)
    : OFF_BOARD;
}

function refuse({ size, id }: GameType, what: 'point' | 'move', input: unknown, failure: number): never {
  if (failure === OFF_BOARD)
    throw new SgfError('point-off-board', `${describeInput(input)} is off the ${size.columns}x${size.rows} board.`);
  const example = id === 'go' ? '"Q16" (there is no column I) or "pd"' : what === 'move' ? '"e2-e4"' : '"e4"';
  throw wrongValue(`a ${what} such as ${example}`, input);
}

export function pointOfInput(gameType: GameType, input: unknown): Point {
  let point = typeof input === 'string' ? gameType.readPoint(input, 0, input.length) : readCoordinates(gameType, input);
  if (point === MALFORMED && typeof input === 'string') point = gameType.readPointName(input);
  return point >= 0 ? point : refuse(gameType, 'point', input, point);
}

export function moveOfInput(gameType: GameType, input: unknown): Move {
  const { name = input, column } = Object(input);
  if (gameType.id === 'go' && column !== undefined) return pointOfInput(gameType, input);
  let move = typeof name === 'string' && name !== '' ? gameType.readMove(name, 0, name.length) : MALFORMED;
  if (move === MALFORMED && typeof name === 'string') move = gameType.readMoveName(name);
  return move >= 0 ? move : refuse(gameType, 'move', input, move);
}

export function colorOfInput(input: unknown): 'B' | 'W' {
  if (input === 'B' || input === 'W') return input;
  throw wrongValue('the colour "B" or "W"', input);
}

import type { Violation } from './games/game';

export type SgfErrorCode =
  /** A move that the rules forbid. */
  | Violation
  | 'point-off-board'
  | 'wrong-identifier'
  | 'wrong-value'
  /** The property, or the operation, has no place in this node. */
  | 'wrong-node'
  | 'deleted-node'
  | 'broken-syntax'
  | 'doubtful-charset'
  | 'no-board'
  /** The view asks for a move, a figure or a part of the board that is not there. */
  | 'wrong-view';

/** What the library throws when it refuses something. Nothing has changed by then. The message is for the user. */
export class SgfError extends Error {
  override readonly name = 'SgfError';

  constructor(
    readonly code: SgfErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** What a script passed, short enough for a message. */
export function describeInput(input: unknown): string {
  const text = typeof input === 'string' || typeof input === 'object' ? JSON.stringify(input) : String(input);
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

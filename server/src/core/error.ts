import type { Violation } from './games/game-type';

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
  | 'no-board'
  | 'wrong-pattern'
  | 'too-many-stones'
  /** The view asks for a move, a figure or a part of the board that is not there. */
  | 'wrong-view'
  /** The name is not that of a charset. */
  | 'unknown-charset'
  /** The charset may be wrong, and in the right one the brackets may be others. */
  | 'doubtful-charset'
  /** The bytes would be read back in another charset than they are written in, as after a change of CA. */
  | 'changed-charset'
  /** The text has a new character that the charset lacks. */
  | 'unencodable-character'
  /** An edit has touched bytes that the charset does not allow, so they cannot be written back. */
  | 'invalid-bytes';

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
  let text: string;
  try {
    text = typeof input === 'string' || typeof input === 'object' ? JSON.stringify(input) : String(input);
  } catch {
    // A node or a game refers to itself, which JSON cannot show.
    text = 'an object of another kind';
  }
  return text.length > 60 ? `${text.slice(0, 60)}…` : text;
}

/** The error for an argument that a script got wrong. `expected` follows the word "Expected". */
export const wrongValue = (expected: string, input: unknown): SgfError =>
  new SgfError('wrong-value', `Expected ${expected}, found ${describeInput(input)}.`);

/** Throws unless the input is an object with only these fields, so that a misspelled one is not ignored. */
export function checkFields(input: unknown, fields: readonly string[]): void {
  if (typeof input !== 'object' || !input || Object.keys(input).some((field) => !fields.includes(field)))
    throw wrongValue(`an object with some of ${fields.join(', ')}`, input);
}

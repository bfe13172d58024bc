export type CharsetErrorCode =
  /** The name is not that of a charset. */
  | 'unknown-charset'
  /** UTF-16 or UTF-32 with no byte order mark. */
  | 'missing-byte-order-mark'
  /** The charset may be wrong, and in the right one the brackets may be others. */
  | 'doubtful-charset'
  /** CA was changed to a legacy charset that the game's text was not read in. */
  | 'changed-charset'
  /** The text has a new character that the charset lacks. */
  | 'unencodable-character'
  /** An edit has touched bytes that the charset does not allow, so they cannot be written back. */
  | 'invalid-bytes';

/** Why a file was not read, or not written. The message is for the user. */
export class CharsetError extends Error {
  override readonly name = 'CharsetError';

  constructor(
    readonly code: CharsetErrorCode,
    message: string,
  ) {
    super(message);
  }
}

export const notWritten = (code: CharsetErrorCode, reason: string): CharsetError =>
  new CharsetError(code, `not written, because ${reason}`);

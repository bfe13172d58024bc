/** Ours, or the system's, such as `ENOENT`. */
export type FileErrorCode =
  'no-records' | 'unreadable' | 'too-large' | 'not-a-file' | 'exists' | 'changed' | `E${string}`;

/** Why a file cannot be found, read or written. The message leaves the path out. */
export class FileError extends Error {
  override readonly name = 'FileError';

  constructor(
    readonly path: string,
    readonly code: FileErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Makes a `FileError` of a system error, whose message reads "ENOENT: no such file or directory, open 'a.sgf'". */
export function asFileError(path: string, error: unknown): FileError {
  if (error instanceof FileError) return error;
  const { code = 'EIO', message } = error as NodeJS.ErrnoException;
  return new FileError(path, code as FileErrorCode, message.replace(/^E[A-Z]+: |, [a-z]+(?: '.*')?$/gs, ''));
}

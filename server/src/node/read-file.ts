import { createReadStream, readFileSync, statSync } from 'node:fs';
import { asFileError, FileError } from './file-error';
import { diskPath } from './paths';

/** Half of the longest string that Node can make, and over ten times the largest collections in use. */
const MAX_MEGABYTES = 256;

export function refuseTooLarge(path: string, size: number, subject = ''): void {
  if (size > MAX_MEGABYTES * 1024 * 1024)
    throw new FileError(
      path,
      'too-large',
      `${subject}larger than the limit of ${MAX_MEGABYTES} MB; split it between games`,
    );
}

/** All the bytes of a stream. `path` is its name in errors. */
export async function readStream(path: string, stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    refuseTooLarge(path, (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** For a file whose size is known. For thousands of small ones, reading at once is several times as fast as waiting for each. */
export function readOrdinaryFile(path: string, size: number): Uint8Array {
  refuseTooLarge(path, size);
  try {
    return readFileSync(diskPath(path));
  } catch (error) {
    throw asFileError(path, error);
  }
}

/** The bytes of a file or a named pipe, for `decodeFile`. Throws a `FileError`. */
export async function readFile(path: string): Promise<Uint8Array> {
  try {
    const stats = statSync(diskPath(path));
    if (stats.isDirectory()) throw new FileError(path, 'not-a-file', 'expected a file, found a folder');
    return stats.isFile()
      ? readOrdinaryFile(path, stats.size)
      : await readStream(path, createReadStream(diskPath(path)));
  } catch (error) {
    throw asFileError(path, error);
  }
}

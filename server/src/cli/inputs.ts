import { type DecodedFile, decodeFile } from '../core/host';
import { readFile, readStream } from '../node/read-file';

export const STDIN = '-';

export interface ReadOptions {
  encoding?: string;
}

export interface Input extends Required<DecodedFile> {
  /** As given or found. */
  path: string;
}

export const reasonOf = (error: unknown): string => (error as Error).message;

const readBytes = (path: string): Promise<Uint8Array> =>
  path === STDIN ? readStream(path, process.stdin) : readFile(path);

export const inputOf = (path: string, bytes: Uint8Array, { encoding }: ReadOptions): Input => ({
  path,
  ...decodeFile(bytes, encoding),
});

export const readInput = async (path: string, options: ReadOptions): Promise<Input> =>
  inputOf(path, await readBytes(path), options);

import { charsetNamed, type DecodedFile, decodeFile } from '../core/host';
import { findFiles } from '../node/find-files';
import { readFile, readStream } from '../node/read-file';
import { heedSignals } from './save';
import { refuse } from './terminal';

export const STDIN = '-';

export interface ReadOptions {
  encoding?: string;
}

export interface Input extends Required<DecodedFile> {
  /** As given or found. */
  path: string;
}

export const reasonOf = (error: unknown): string => (error as Error).message;

/** Replaces each folder by the SGF files below it, and reports the paths that cannot be used. */
export function findInputs(paths: readonly string[]): string[] {
  return paths.flatMap((path) => {
    if (path === STDIN) return path;
    const { files, errors } = findFiles([path]);
    for (const error of errors) refuse(`${error.path}: ${error.message}`);
    return files;
  });
}

const readBytes = (path: string): Promise<Uint8Array> =>
  path === STDIN ? readStream(path, process.stdin) : readFile(path);

export async function readInput(path: string, { encoding }: ReadOptions): Promise<Input> {
  return { path, ...decodeFile(await readBytes(path), encoding) };
}

/** An error in one file, thrown by `visit` too, is reported and the others go on. */
export async function forEachInput(
  files: readonly string[],
  options: ReadOptions,
  visit: (input: Input) => void | Promise<void>,
): Promise<void> {
  if (options.encoding !== undefined) charsetNamed(options.encoding);
  for (const path of files) {
    try {
      await visit(await readInput(path, options));
    } catch (error) {
      refuse(`${path}: ${reasonOf(error)}`);
    }
    await heedSignals();
  }
}

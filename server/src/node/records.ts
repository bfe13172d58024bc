import { resolve } from 'node:path';
import { type GameRecord, parse, type ParseOptions, SgfError, SgfFile } from '../core';
import { FileError } from './file-error';
import { findFiles } from './find-files';
import { readFile } from './read-file';
import { writeFile } from './write-file';

/** Reads and parses a file. Throws a `FileError`. */
export async function loadFile(path: string, options?: ParseOptions): Promise<SgfFile> {
  const bytes = await readFile(path);
  const file = parse(bytes, options);
  file.origin.stored.set(resolve(path), bytes);
  return file;
}

/**
 * Writes the file whole or not at all. Without `force` it replaces only what this file was loaded from or saved to, and
 * only if no other program has changed that since. Throws a `FileError`, or an `SgfError` if text would be lost.
 */
export async function saveFile(path: string, file: SgfFile, { force = false } = {}): Promise<void> {
  if (!(file instanceof SgfFile))
    throw new SgfError('wrong-value', 'Expected a file. For a game or a text, save parse(String(it)).');
  const { stored } = file.origin;
  const bytes = file.toBytes();
  await writeFile(path, bytes, { force, replacing: stored.get(resolve(path)) });
  stored.set(resolve(path), bytes);
}

export interface FoundGame {
  /** The path, as given or found. */
  file: string;
  /** Which game of its file, from 1. */
  number: number;
  game: GameRecord;
}

export interface ReadGamesOptions extends ParseOptions {
  /** Hears of each path that cannot be read or has no game. Without it, they are thrown together after the last game. */
  onError?: (error: FileError) => void;
}

/** Every game of these files and folders, one at a time. Each is the caller's to keep. One bad file never stops the others. */
export async function* readGames(
  paths: string | readonly string[],
  { onError, ...options }: ReadGamesOptions = {},
): AsyncGenerator<FoundGame> {
  const failures: FileError[] = [];
  const fail = onError ?? ((error: FileError): unknown => failures.push(error));
  const { files, errors } = findFiles([paths].flat());
  errors.forEach((error) => fail(error));
  for (const file of files) {
    const loaded = await loadFile(file, options).catch((error: FileError | SgfError) => {
      if (error instanceof SgfError) throw error;
      fail(error);
    });
    let number = 0;
    for (const game of loaded?.streamGames() ?? []) yield { file, number: ++number, game };
    if (loaded && number === 0) fail(new FileError(file, 'no-records', 'the file has no game'));
  }
  if (failures.length === 0) return;
  const [{ path, message }] = failures;
  throw new AggregateError(
    failures,
    `${path}: ${message}${failures.length > 1 ? `, and ${failures.length - 1} more` : ''}`,
  );
}

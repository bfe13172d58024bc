import { closeSync, fstatSync, openSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { type DecodedFile, decodeFile } from '../core/charset/file';
import { charsetNamed } from '../core/charset/names';
import { refuse } from './terminal';

export const STDIN = '-';
/** Half of the longest string that Node can make, and over ten times the largest collections in use. */
const MAX_BYTES = 256 * 1024 * 1024;
const SGF_NAME = /\.(?:sgfs?|mgt)$/i;

export interface ReadOptions {
  encoding?: string;
}

export interface Input extends DecodedFile {
  /** As given or found. */
  path: string;
}

/** Node's messages read "ENOENT: no such file or directory, open 'a.sgf'". */
export const reasonOf = (error: unknown): string =>
  (error as Error).message.replace(/^E[A-Z]+: |, [a-z]+(?: '.*')?$/gs, '');

/** Links to folders are not followed, so that the walk ends and no file comes twice. */
function addFilesBelow(folder: string, files: string[]): void {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = folder + (folder.endsWith('/') || folder.endsWith(sep) ? '' : sep) + entry.name;
      if (entry.isDirectory()) addFilesBelow(path, files);
      else if (SGF_NAME.test(entry.name) && (entry.isFile() || entry.isSymbolicLink())) files.push(path);
    }
  } catch (error) {
    refuse(`${folder}: ${reasonOf(error)}`);
  }
}

/** Replaces each folder by the SGF files below it. */
export function findFiles(paths: readonly string[]): string[] {
  const files: string[] = [];
  for (const path of paths) {
    const before = files.length;
    try {
      if (path === STDIN || !statSync(path).isDirectory()) files.push(path);
      else addFilesBelow(path, files);
      if (files.length === before) refuse(`${path}: the folder has no .sgf, .sgfs or .mgt file`);
    } catch (error) {
      refuse(`${path}: ${reasonOf(error)}`);
    }
  }
  return files;
}

async function readBytes(path: string): Promise<Uint8Array> {
  const tooLarge = (): Error =>
    new Error(`larger than the limit of ${MAX_BYTES / 1024 / 1024} MB; split it between games`);
  let stream: AsyncIterable<Buffer>;
  if (path === STDIN) stream = process.stdin;
  else {
    const descriptor = openSync(path, 'r');
    try {
      const stats = fstatSync(descriptor);
      if (stats.isDirectory()) throw new Error('expected a file, found a folder');
      if (stats.size > MAX_BYTES) throw tooLarge();
      return readFileSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    if ((size += chunk.length) > MAX_BYTES) throw tooLarge();
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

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
  }
}

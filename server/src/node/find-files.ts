import { type Dirent, readdirSync, statSync } from 'node:fs';
import { sep } from 'node:path';
import { asFileError, FileError } from './file-error';
import { diskPath, pathFromBytes } from './paths';

const SGF_NAME = /\.(?:sgfs?|mgt)$/i;

export interface Found {
  /** Each begins with the path that was given. */
  files: string[];
  /** The paths that cannot be read, and the folders that have no record. */
  errors: FileError[];
}

/** Opening a pipe would wait for ever. A link that leads nowhere is kept, so that reading it reports the fault. */
function isFileOrLinkToOne(entry: Dirent<Buffer>, path: string): boolean {
  if (!entry.isSymbolicLink()) return entry.isFile();
  return statSync(diskPath(path), { throwIfNoEntry: false })?.isFile() ?? true;
}

/** Links to folders are not followed, so that the walk ends and no file comes twice. */
function* filesBelow(folder: string): Generator<string | FileError> {
  const prefix = folder.endsWith('/') || folder.endsWith(sep) ? folder : folder + sep;
  const entries = readdirSync(diskPath(folder), { withFileTypes: true, encoding: 'buffer' })
    .map((entry) => ({ entry, path: prefix + pathFromBytes(entry.name) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  for (const { entry, path } of entries) {
    try {
      if (entry.isDirectory()) yield* filesBelow(path);
      else if (SGF_NAME.test(path) && isFileOrLinkToOne(entry, path)) yield path;
    } catch (error) {
      yield asFileError(path, error);
    }
  }
}

/** The file at this path, or the SGF files below it, sorted by name. A folder is listed only when it is reached. */
export function* walkFiles(path: string): Generator<string | FileError> {
  try {
    let hasFile = false;
    for (const found of statSync(diskPath(path)).isDirectory() ? filesBelow(path) : [path]) {
      hasFile ||= typeof found === 'string';
      yield found;
    }
    if (!hasFile) yield new FileError(path, 'no-records', 'the folder has no .sgf, .sgfs or .mgt file');
  } catch (error) {
    yield asFileError(path, error);
  }
}

/** Replaces each folder by the SGF files below it. */
export function findFiles(paths: readonly string[]): Found {
  const found: Found = { files: [], errors: [] };
  for (const path of paths) {
    for (const each of walkFiles(path)) {
      if (typeof each === 'string') found.files.push(each);
      else found.errors.push(each);
    }
  }
  return found;
}

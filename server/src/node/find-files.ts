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
function addFilesBelow(folder: string, found: Found): void {
  const prefix = folder.endsWith('/') || folder.endsWith(sep) ? folder : folder + sep;
  const entries = readdirSync(diskPath(folder), { withFileTypes: true, encoding: 'buffer' })
    .map((entry) => ({ entry, path: prefix + pathFromBytes(entry.name) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  for (const { entry, path } of entries) {
    try {
      if (entry.isDirectory()) addFilesBelow(path, found);
      else if (SGF_NAME.test(path) && isFileOrLinkToOne(entry, path)) found.files.push(path);
    } catch (error) {
      found.errors.push(asFileError(path, error));
    }
  }
}

/** Replaces each folder by the SGF files below it, sorted by name. */
export function findFiles(paths: readonly string[]): Found {
  const found: Found = { files: [], errors: [] };
  for (const path of paths) {
    const before = found.files.length;
    try {
      if (statSync(diskPath(path)).isDirectory()) addFilesBelow(path, found);
      else found.files.push(path);
      if (found.files.length === before)
        throw new FileError(path, 'no-records', 'the folder has no .sgf, .sgfs or .mgt file');
    } catch (error) {
      found.errors.push(asFileError(path, error));
    }
  }
  return found;
}

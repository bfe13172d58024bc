import { statSync } from 'node:fs';
import { FileError } from '../node/file-error';
import { walkFiles } from '../node/find-files';
import { diskPath } from '../node/paths';
import { STDIN } from './inputs';

/** Files that follow each other, and that one thread takes at once. */
export interface Batch {
  paths: string[];
  /** Absent for standard input, a pipe or the like. That stands alone, and is read by the main thread when its turn comes. */
  sizes?: number[];
  /** What tells that two paths are one file. */
  inodes: number[];
  /** How much work it is, in bytes. */
  weight: number;
}

/** Enough work to outweigh a message to a worker, and little enough for all workers to end together. */
const BATCH_WEIGHT = 512 * 1024;
/** Opening a file costs as much as checking this much of it. */
const WEIGHT_OF_FILE = 1024;

function ordinaryFileAt(path: string): { size: number; ino: number } | undefined {
  try {
    const stats = path === STDIN ? undefined : statSync(diskPath(path));
    return stats?.isFile() ? stats : undefined;
  } catch {
    // Reading it will report the fault.
    return undefined;
  }
}

/** The files below these paths, and the paths that cannot be used. */
export function* filesOf(paths: readonly string[]): Generator<string | FileError> {
  for (const path of paths) yield* path === STDIN ? [path] : walkFiles(path);
}

export function* batchesOf(paths: readonly string[], cost = 1): Generator<Batch | FileError, undefined> {
  let batch: Required<Batch> | undefined;
  for (const path of filesOf(paths)) {
    const file = path instanceof FileError ? undefined : ordinaryFileAt(path);
    if (batch && (!file || batch.weight + file.size > BATCH_WEIGHT)) {
      yield batch;
      batch = undefined;
    }
    if (path instanceof FileError) yield path;
    else if (!file) yield { paths: [path], inodes: [], weight: 0 };
    else {
      batch ??= { paths: [], sizes: [], inodes: [], weight: 0 };
      batch.paths.push(path);
      batch.sizes.push(file.size);
      batch.inodes.push(file.ino);
      batch.weight += (file.size + WEIGHT_OF_FILE) * cost;
    }
  }
  if (batch) yield batch;
}

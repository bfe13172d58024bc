import { createHash } from 'node:crypto';
import { type Stats, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { asFileError, type FileError, type FileErrorCode } from '../file-error';
import { findFiles } from '../find-files';
import { diskPath } from '../paths';

/** Files that are indexed, cached and replaced together. */
export interface Batch {
  files: string[];
  /** Differs whenever one of the files does. */
  key: string;
}

/** A `FileError` as plain data, as a worker or the cache hands it on. */
export interface Failure {
  path: string;
  code: FileErrorCode;
  message: string;
}

export const failureOf = ({ path, code, message }: FileError): Failure => ({ path, code, message });

/** On average. One changed file costs the time to index about this much. */
const BATCH_BYTES = 512 * 1024;
/** Opening a file costs as much as reading this much of it. */
const BYTES_PER_FILE = 512;

/** FNV-1a, with its high bits folded into the low ones. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash ^ (hash >>> 15)) >>> 0;
}

/** A file can change twice within one tick of its file system's clock, and a pipe at any time, with no sign of it. */
function mayChangeUnseen(stats: Stats): boolean {
  const changedAt = stats.ctimeMs;
  const tickMs = stats.mtimeMs % 1000 === 0 ? 2000 : 20;
  return !stats.isFile() || Math.abs(Date.now() - changedAt) < tickMs;
}

/** Each file once, with its absolute path. */
function* filesBelow(paths: readonly string[], failures: Failure[]): Generator<[file: string, absolute: string]> {
  const seen = new Set<string>();
  for (const path of paths) {
    const { files, errors } = findFiles([path]);
    for (const error of errors) failures.push(failureOf(error));
    const root = resolve(path);
    for (const file of files) {
      const rest = file.slice(path.length);
      const absolute = rest === '' || rest[0] === sep ? root + rest : root + sep + rest;
      if (paths.length > 1 && seen.size === seen.add(absolute).size) continue;
      yield [file, absolute];
    }
  }
}

/**
 * Divides the files below these paths into batches. Whether a file ends a batch follows from its own path and size, so
 * a new, changed or deleted file leaves the batches around it as they were.
 */
export function findBatches(paths: readonly string[]): { batches: Batch[]; failures: Failure[] } {
  const batches: Batch[] = [];
  const failures: Failure[] = [];
  let files: string[] = [];
  let stamps: number[] = [];
  const endBatch = (): void => {
    if (files.length === 0) return;
    batches.push({ files, key: createHash('sha256').update(Float64Array.from(stamps)).digest('hex').slice(0, 32) });
    [files, stamps] = [[], []];
  };
  for (const [file, absolute] of filesBelow(paths, failures)) {
    try {
      const stats = statSync(diskPath(file));
      const hash = hashOf(absolute);
      // A large collection stands alone, so that it is not read again for the sake of a neighbour.
      if (stats.size >= BATCH_BYTES) endBatch();
      files.push(file);
      stamps.push(
        hash,
        stats.size,
        stats.mtimeMs,
        stats.ctimeMs,
        stats.ino,
        mayChangeUnseen(stats) ? Math.random() : 0,
      );
      if (hash % BATCH_BYTES < stats.size + BYTES_PER_FILE) endBatch();
    } catch (error) {
      failures.push(failureOf(asFileError(file, error)));
    }
  }
  endBatch();
  return { batches, failures };
}

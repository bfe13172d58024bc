import { setImmediate } from 'node:timers/promises';
import { GameIndex, parse, type ParseOptions } from '../../core';
import { FileError } from '../file-error';
import { WorkerPool } from '../worker-pool';
import type { Batch, Failure } from './batches';
import { Cache } from './cache';
import { decodeEntry, type Entry, isLasting } from './entry';
import type { ArchiveTasks } from './worker';

export interface RefreshOptions {
  /** Hears how many of the files that must be read have been. It is not called if the cache has them all. */
  onProgress?: (done: number, total: number) => void;
  /** Stops the work. What was indexed by then stays in the cache. */
  signal?: AbortSignal;
}

export interface ArchiveOptions extends ParseOptions, RefreshOptions {
  /** Hears of each path that is skipped, once for as long as it stays so. By default that is a process warning. */
  onError?: (error: FileError) => void;
  /** By default `SGF_CACHE_DIR`, or else the user's cache folder. */
  cacheFolder?: string;
}

const warn = ({ path, message }: FileError): void => process.emitWarning(`${path}: ${message}`);

/** Gives an entry's rows their paths, and adds its failures to the list. */
function nameFiles({ segments, outcomes }: Entry, files: string[], failures: Failure[]): void {
  const rows: { file: string }[] = segments.flatMap((segment) => segment.rows);
  let next = 0;
  outcomes.forEach((outcome, index) => {
    if (typeof outcome !== 'number') failures.push({ ...outcome, path: files[index] });
    else for (let left = outcome; left > 0; left--) rows[next++].file = files[index];
  });
}

/** The games of some files and folders, as they were at the last `refresh`. It holds nothing open. */
export class Archive extends GameIndex {
  /** The paths that were skipped. */
  errors: readonly FileError[] = [];
  private readonly cache: Cache;
  private entries = new Map<string, Entry>();
  private lastRefresh: Promise<unknown> = Promise.resolve();

  /** @internal */
  constructor(
    readonly paths: readonly string[],
    private readonly options: ArchiveOptions,
  ) {
    super();
    this.cache = Cache.of(paths, options.encoding, options.cacheFolder);
  }

  /** Follows changed, added and deleted files, and says whether there were any. Until then, searches see the old games. */
  refresh(options: RefreshOptions = {}): Promise<boolean> {
    const run = async (): Promise<boolean> => {
      const pool = new WorkerPool<ArchiveTasks>('archive', options.signal);
      return this.update(pool, options).finally(() => pool.close());
    };
    return (this.lastRefresh = this.lastRefresh.then(run, run));
  }

  /** @internal A timer would wait for a millisecond. */
  protected override pause(): Promise<void> {
    return setImmediate();
  }

  private async update(pool: WorkerPool<ArchiveTasks>, { onProgress, signal }: RefreshOptions): Promise<boolean> {
    const entries = new Map([...this.entries].filter(([, entry]) => isLasting(entry)));
    const [{ batches, failures }] = await Promise.all([
      pool.run('findBatches', this.paths),
      this.cache.readInto(entries, signal),
    ]);
    const missing = batches.filter(({ key }) => !entries.has(key));
    const total = missing.reduce((sum, { files }) => sum + files.length, 0);
    let done = 0;
    if (total > 0) onProgress?.(done, total);
    await Promise.all(
      missing.map(async (batch) => {
        entries.set(batch.key, await this.index(pool, batch));
        done += batch.files.length;
        onProgress?.(done, total);
      }),
    );
    await this.cache.keepOnly(new Set(batches.map(({ key }) => key)));
    signal?.throwIfAborted();

    const before = this.stored;
    this.entries = new Map();
    this.stored = batches.flatMap(({ key, files }) => {
      const entry = entries.get(key) as Entry;
      this.entries.set(key, entry);
      nameFiles(entry, files, failures);
      return entry.segments;
    });
    this.report(failures);
    return before.length !== this.stored.length || before.some((segment, index) => segment !== this.stored[index]);
  }

  private async index(pool: WorkerPool<ArchiveTasks>, batch: Batch): Promise<Entry> {
    const { cache, options } = this;
    const bytes = await pool.run('index', { ...batch, encoding: options.encoding, cacheFolder: cache.folder });
    return decodeEntry(cache.sealOf(batch.key), bytes) as Entry;
  }

  private report(failures: Failure[]): void {
    const known = new Set(this.errors.map(({ path, code }) => `${code} ${path}`));
    this.errors = failures.map(({ path, code, message }) => new FileError(path, code, message));
    for (const error of this.errors)
      if (!known.has(`${error.code} ${error.path}`)) (this.options.onError ?? warn)(error);
  }
}

/** Indexes these files and folders, or takes what the cache has of them. One bad file never stops the others. */
export async function openArchive(paths: string | readonly string[], options: ArchiveOptions = {}): Promise<Archive> {
  // An unknown charset is the caller's fault, not that of every file.
  parse(new Uint8Array(), options);
  const archive = new Archive([paths].flat(), options);
  await archive.refresh(options);
  return archive;
}

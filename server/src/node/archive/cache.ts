import envPaths from 'env-paths';
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import { endianness } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { version } from '../../../../package.json';
import { writeFile } from '../write-file';
import { decodeEntry, type Entry, FORMAT_VERSION } from './entry';

const FOLDER_NAME = /^archive-[0-9a-f]{32}$/;
const KEEP_UNUSED_MS = 30 * 24 * 60 * 60 * 1000;

/** The cache only saves time. It may be read-only or full, and another process may be clearing it. */
const ignore = (): undefined => undefined;

/**
 * The entries of one archive on disk, each in a file that its key names. A key stands for one state of its files, and a
 * file is written whole or not at all, so processes share the folder with no lock.
 */
export class Cache {
  constructor(readonly folder: string) {}

  /** Another version may read records differently, so it has a folder of its own. */
  static of(paths: readonly string[], encoding: string | undefined, parent: string | undefined): Cache {
    const identity = JSON.stringify([
      FORMAT_VERSION,
      version,
      endianness(),
      encoding,
      paths.map((path) => resolve(path)),
    ]);
    const name = `archive-${createHash('sha256').update(identity).digest('hex').slice(0, 32)}`;
    return new Cache(resolve(parent || process.env.SGF_CACHE_DIR || envPaths('sgf-tools', { suffix: '' }).cache, name));
  }

  /** What ties the bytes of an entry to its place, so that those of another archive or version are refused. */
  sealOf(key: string): string {
    return basename(this.folder) + key;
  }

  /** Adds the sound entries that `entries` lacks. */
  async readInto(entries: Map<string, Entry>, signal?: AbortSignal): Promise<void> {
    for (const key of (await readdir(this.folder).catch(ignore)) ?? []) {
      if (entries.has(key) || signal?.aborted) continue;
      const bytes = await readFile(join(this.folder, key)).catch(ignore);
      const entry = bytes && decodeEntry(this.sealOf(key), bytes);
      if (entry) entries.set(key, entry);
    }
  }

  async write(key: string, bytes: Uint8Array): Promise<void> {
    // The games may be private.
    await mkdir(this.folder, { recursive: true, mode: 0o700 }).catch(ignore);
    await writeFile(join(this.folder, key), bytes, { force: true }).catch(ignore);
  }

  /** Deletes all other entries, and the caches of archives that have long been unused. */
  async keepOnly(keys: ReadonlySet<string>): Promise<void> {
    for (const name of (await readdir(this.folder).catch(ignore)) ?? [])
      if (!keys.has(name)) await rm(join(this.folder, name)).catch(ignore);
    await utimes(this.folder, new Date(), new Date()).catch(ignore);
    const parent = dirname(this.folder);
    for (const name of (await readdir(parent).catch(ignore)) ?? []) {
      const stats = FOLDER_NAME.test(name) ? await stat(join(parent, name)).catch(ignore) : undefined;
      if (stats && Date.now() - stats.mtimeMs > KEEP_UNUSED_MS)
        await rm(join(parent, name), { recursive: true }).catch(ignore);
    }
  }
}

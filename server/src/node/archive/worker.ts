// The script of the workers that index an archive.
import { SegmentBuilder } from '../../core/host';
import { FileError } from '../file-error';
import { readFile } from '../read-file';
import { serveTasks } from '../worker-pool';
import { type Batch, findBatches } from './batches';
import { Cache } from './cache';
import { encodeEntry, type Entry, isLasting } from './entry';

interface IndexJob extends Batch {
  encoding: string | undefined;
  cacheFolder: string;
}

/** Returns the bytes of the batch's entry. */
async function index({ files, key, encoding, cacheFolder }: IndexJob): Promise<Uint8Array> {
  const builder = new SegmentBuilder();
  const outcomes: Entry['outcomes'] = [];
  for (const file of files) {
    try {
      const games = builder.addFile('', await readFile(file), encoding);
      outcomes.push(games || { code: 'no-records', message: 'the file has no game' });
    } catch (error) {
      outcomes.push({
        code: error instanceof FileError ? error.code : 'unreadable',
        message: (error as Error).message,
      });
    }
  }
  const cache = new Cache(cacheFolder);
  const entry = { segments: builder.finish(), outcomes };
  const bytes = encodeEntry(cache.sealOf(key), entry);
  if (isLasting(entry)) await cache.write(key, bytes);
  return bytes;
}

const tasks = { findBatches, index };
export type ArchiveTasks = typeof tasks;
serveTasks(tasks);

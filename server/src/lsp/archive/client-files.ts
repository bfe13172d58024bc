import type { Connection } from 'vscode-languageserver';
import type { GameIndex } from '../../core';
import { FindFilesRequest, ReadTextRequest } from '../../protocol/archive';
import type { Indexing, Skipped } from './disk';

/** Files that are asked for at once. One at a time would spend most of the run waiting for replies. */
const BATCH = 16;

/** Keeps in an index, under their URIs, the files of folders that only the client can read. */
export class ClientFiles {
  skipped: Skipped[] = [];
  /** The files that need not be read again. */
  private readonly upToDate = new Set<string>();
  private indexed = new Set<string>();

  constructor(
    private readonly connection: Connection,
    private readonly folders: string[],
  ) {}

  /** Of a file, or of a folder. */
  noteChange(uri: string): void {
    if (this.upToDate.delete(uri)) return;
    for (const file of this.upToDate) if (file.startsWith(`${uri}/`)) this.upToDate.delete(file);
  }

  /** Says whether the index changed. */
  async refresh(index: GameIndex, { signal, onProgress }: Indexing): Promise<boolean> {
    const found = await Promise.all(this.folders.map((uri) => this.connection.sendRequest(FindFilesRequest, { uri })));
    const skipped = found.flatMap(({ failures }) => failures.map(({ uri, message }) => ({ path: uri, message })));
    const files = new Set(found.flatMap(({ files }) => files));
    const gone = [...this.indexed].filter((file) => !files.has(file));
    for (const file of gone) {
      index.remove(file);
      this.upToDate.delete(file);
    }
    this.indexed = files;

    const unread = [...files].filter((file) => !this.upToDate.has(file));
    for (let start = 0; start < unread.length; start += BATCH) {
      signal.throwIfAborted();
      onProgress(start, unread.length);
      const batch = unread.slice(start, start + BATCH);
      // Before the reading, so that a change during it is not lost.
      for (const file of batch) this.upToDate.add(file);
      const texts = await Promise.allSettled(batch.map((uri) => this.connection.sendRequest(ReadTextRequest, { uri })));
      texts.forEach((text, at) => {
        const path = batch[at];
        if (text.status === 'fulfilled' && index.add(path, text.value) > 0) return;
        skipped.push({ path, message: text.status === 'rejected' ? text.reason.message : 'the file has no game' });
        index.remove(path);
        this.upToDate.delete(path);
      });
    }
    this.skipped = skipped;
    return gone.length + unread.length > 0;
  }
}

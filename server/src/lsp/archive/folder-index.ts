import { GameIndex } from '../../core';
import type { Server } from '../server';
import { ClientFiles } from './client-files';
import type { Disk, DiskIndex, Indexing, Skipped } from './disk';

/** The index of one set of folders: cached where they are on the server's disk, and in memory where they are not. */
export class FolderIndex {
  /** Once the first refresh has ended. */
  games: GameIndex | undefined;
  /** Counts the times that the games have changed. */
  revision = 0;
  private readonly onDisk: string[];
  private readonly clientFiles: ClientFiles;
  private diskIndex: DiskIndex | undefined;
  private readonly memoryIndex = new GameIndex();

  constructor(
    server: Server,
    private readonly disk: Disk | undefined,
    readonly folders: string[],
  ) {
    this.onDisk = disk ? folders.filter((uri) => uri.startsWith('file:')) : [];
    const others = server.options.readsFiles ? folders.filter((uri) => !this.onDisk.includes(uri)) : [];
    this.clientFiles = new ClientFiles(server.connection, others);
  }

  get skipped(): Skipped[] {
    const { errors = [], paths = [] } = this.diskIndex ?? {};
    // A folder without records is no fault.
    const faults = errors.filter(({ code, path }) => code !== 'no-records' || !paths.includes(path));
    return [...faults, ...this.clientFiles.skipped];
  }

  noteChange(uri: string): void {
    this.clientFiles.noteChange(uri);
  }

  async refresh(indexing: Indexing): Promise<void> {
    if (await this.diskIndex?.refresh(indexing)) this.revision++;
    if (this.onDisk.length > 0) this.diskIndex ??= await this.disk?.open(this.onDisk, indexing);
    const games = this.diskIndex ?? this.memoryIndex;
    if (await this.clientFiles.refresh(games, indexing)) this.revision++;
    this.games = games;
  }
}

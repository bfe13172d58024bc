import { type Disposable, Emitter, FileChangeType, type FileEvent } from 'vscode-languageserver';
import type { GameIndex } from '../../core';
import { type ArchiveState, ReadTextRequest } from '../../protocol/archive';
import type { Server } from '../server';
import type { Disk } from './disk';
import { FolderIndex } from './folder-index';
import { archiveFolders, isUri, watchFolders } from './folders';
import { showProgress } from './progress';

/** Any path that comes or goes may be a folder of records. Git's own come and go all the time. */
const mayAffectGames = ({ uri, type }: FileEvent): boolean =>
  /\.(?:sgfs?|mgt)$/i.test(uri) || (type !== FileChangeType.Changed && !uri.includes('/.git/'));

/** The games of the workspace and of the folders in the setting. It does nothing until someone asks for them. */
export class WorkspaceArchive {
  /** Fires when the games or the state have changed, and when the games need to be brought up to date. */
  readonly changed = new Emitter<void>();
  private index: FolderIndex | undefined;
  private watching: Promise<Disposable | undefined> | undefined;
  private isStale = true;
  private run: { done: Promise<void>; stopper: AbortController } | undefined;
  private progress: ArchiveState['progress'];
  private stopped: string | undefined;
  private logged = new Set<string>();

  constructor(
    private readonly server: Server,
    private readonly disk: Disk | undefined,
  ) {
    server.settingsChanged.event(() => this.followFolders());
    server.foldersChanged.event(() => this.followFolders());
    server.stopping.event(() => this.stop());
    server.connection.onDidChangeWatchedFiles(({ changes }) => {
      for (const { uri } of changes.filter(mayAffectGames)) {
        this.index?.noteChange(uri);
        this.isStale = true;
      }
      if (this.isStale) this.changed.fire();
    });
  }

  get state(): ArchiveState {
    return { progress: this.progress, stopped: this.stopped, skipped: this.index?.skipped.length ?? 0 };
  }

  /** The index as it is now. If that is behind the files, it starts to catch up. */
  current(): FolderIndex | undefined {
    if (this.stopped === undefined) void this.refresh();
    return this.index;
  }

  /** Waits for the index to catch up with the files. Gives nothing if it is stopped first. */
  async upToDate(): Promise<GameIndex | undefined> {
    if (this.watching && !(await this.watching)) this.isStale = true;
    this.stopped = undefined;
    // A run that is under way may have begun before the last change.
    await this.run?.done;
    do if (this.stopped === undefined) await this.refresh();
    while (this.stopped === undefined && !this.index?.games);
    return this.stopped === undefined ? this.index?.games : undefined;
  }

  stop(): void {
    if (!this.run) return;
    this.stopped = 'Indexing was stopped.';
    this.run.stopper.abort();
  }

  resume(): void {
    this.stopped = undefined;
    this.changed.fire();
  }

  /** Of a row's `file`. */
  uriOf(file: string): string {
    return isUri(file) || !this.disk ? file : this.disk.uriOf(file);
  }

  readText(uri: string): Promise<string> {
    if (this.disk && uri.startsWith('file:')) return this.disk.readText(uri);
    return this.server.connection.sendRequest(ReadTextRequest, { uri });
  }

  private followFolders(): void {
    if (!this.index || this.index.folders.join('\n') === archiveFolders(this.server, this.disk).join('\n')) return;
    this.run?.stopper.abort();
    void this.watching?.then((watcher) => watcher?.dispose());
    this.index = this.watching = undefined;
    this.isStale = true;
    this.resume();
  }

  private async refresh(): Promise<void> {
    if (this.isStale && !this.run) {
      const stopper = new AbortController();
      const done = this.catchUp(stopper.signal).finally(() => {
        this.run = this.progress = undefined;
        this.changed.fire();
      });
      this.run = { done, stopper };
    }
    await this.run?.done;
  }

  private async catchUp(signal: AbortSignal): Promise<void> {
    const { server, disk } = this;
    const bar = showProgress(server.connection, () => this.stop());
    this.isStale = false;
    try {
      const index = (this.index ??= new FolderIndex(server, disk, archiveFolders(server, disk)));
      if (!index.games) this.progress = { done: 0, total: 0 };
      // Watching comes first, so that no change falls between the two.
      await (this.watching ??= watchFolders(server, index.folders));
      await index.refresh({
        signal,
        onProgress: (done, total) => {
          if (signal.aborted || !bar.report(done, total)) return;
          this.progress = { done, total };
          this.changed.fire();
        },
      });
      const lines = index.skipped.map(({ path, message }) => `Skipped ${path}: ${message}`);
      for (const line of lines) if (!this.logged.has(line)) server.connection.console.warn(line);
      this.logged = new Set(lines);
    } catch (error) {
      this.isStale = true;
      if (signal.aborted) return;
      this.stopped = `The games could not be indexed: ${(error as Error).message}`;
      server.connection.console.error(this.stopped);
    } finally {
      bar.end();
    }
  }
}

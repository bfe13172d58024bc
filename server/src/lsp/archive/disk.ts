import type { GameIndex } from '../../core';

export interface Indexing {
  signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

/** A path that could not be read. */
export interface Skipped {
  path: string;
  message: string;
}

/** The index of some folders of a disk. Its rows name their files by path. */
export interface DiskIndex extends GameIndex {
  readonly paths: readonly string[];
  readonly errors: readonly (Skipped & { code: string })[];
  refresh(indexing: Indexing): Promise<boolean>;
}

/** The server's own file system. In a browser there is none. */
export interface Disk {
  open(folderUris: string[], indexing: Indexing): Promise<DiskIndex>;
  /** A path may begin with `~`. */
  uriOf(path: string): string;
  readText(uri: string): Promise<string>;
}

import { statSync } from 'node:fs';
import {
  applyEdits,
  type DecodedFile,
  decodeFile,
  type Edit,
  encodeFile,
  lastTurnOf,
  type Recorder,
  type Turn,
} from '../core/host';
import { FileError } from '../node/file-error';
import { diskPath } from '../node/paths';
import { type Input, readInput, type ReadOptions, reasonOf } from './inputs';
import { save } from './save';

/** Nothing if there is no such file. */
export async function readExisting(path: string | undefined, options: ReadOptions): Promise<Input | undefined> {
  const stats = path === undefined ? undefined : statSync(diskPath(path), { throwIfNoEntry: false });
  if (path === undefined || !stats) return undefined;
  // Reading a device or a pipe could wait for ever.
  if (!stats.isFile()) throw new Error('a game can be recorded only in an ordinary file');
  return readInput(path, options);
}

/** A file, or with no path a text in memory. The file is read anew for each move, so edits to it meanwhile are kept. */
export class FileRecorder implements Recorder {
  private file: DecodedFile;
  /** What the last reading found in the file, if there was one. */
  private onDisk: Uint8Array | undefined;

  /** `text` stands for a file that does not exist yet. */
  constructor(
    private readonly path: string | undefined,
    private readonly options: ReadOptions,
    text: string,
  ) {
    this.file = decodeFile(Buffer.from(text));
  }

  get text(): string {
    return this.file.text;
  }

  read(): Promise<Turn> {
    return this.naming(async () => {
      const existing = await readExisting(this.path, this.options);
      this.onDisk = existing?.bytes;
      if (existing?.text.trim()) this.file = existing;
      return lastTurnOf(this.text);
    });
  }

  /** False if another program has changed the file since it was read. */
  apply(edits: Edit[]): Promise<boolean> {
    return this.naming(async () => {
      const text = applyEdits(this.text, edits);
      const bytes = encodeFile(text, this.file);
      try {
        if (this.path !== undefined) await save(this.path, bytes, { replacing: this.onDisk });
      } catch (error) {
        if (error instanceof FileError && (error.code === 'changed' || error.code === 'exists')) return false;
        throw error;
      }
      this.file = { ...this.file, text, bytes };
      this.onDisk = bytes;
      return true;
    });
  }

  /** A game in a file always stands at the end of its main line. */
  moveTo(): void {}

  private async naming<T>(task: () => Promise<T>): Promise<T> {
    try {
      return await task();
    } catch (error) {
      throw new Error(`${this.path}: ${reasonOf(error)}`);
    }
  }
}

import { statSync } from 'node:fs';
import { decodeFile, type DecodedFile } from '../core/charset/file';
import type { GameRecord } from '../core/play/roles';
import { type Turn, turnAt } from '../core/play/turn';
import { SgfFile } from '../core/record/file';
import { applyEdits, type Edit } from '../core/syntax/edit';
import { ROOT } from '../core/syntax/tree';
import { readInput, type ReadOptions, reasonOf } from './files';
import { saveText } from './save';

/** Nothing if there is no such file, or only an empty one. */
export async function readExisting(path: string | undefined, options: ReadOptions): Promise<DecodedFile | undefined> {
  const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  if (path === undefined || !stats) return undefined;
  // Saving would put a file in the place of a device or a pipe.
  if (!stats.isFile()) throw new Error('a game can be recorded only in an ordinary file');
  const file = await readInput(path, options);
  return file.text.trim() ? file : undefined;
}

/** The end of the main line of the last game. */
export function lastTurnOf(text: string): Turn {
  const file = new SgfFile(text);
  const kifu = file.kifu(file.gameCount - 1);
  return turnAt(kifu, kifu.tree.lineEnd(ROOT));
}

/** A file, or with no path a text in memory. The file is read anew for each move, so edits to it meanwhile are kept. */
export class FileRecord implements GameRecord {
  private file: DecodedFile;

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
      this.file = (await readExisting(this.path, this.options)) ?? this.file;
      return lastTurnOf(this.text);
    });
  }

  apply(edits: Edit[]): Promise<boolean> {
    return this.naming(async () => {
      const text = applyEdits(this.text, edits);
      if (this.path !== undefined) saveText(this.path, text, this.file);
      this.file = { ...this.file, text };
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

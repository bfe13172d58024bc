import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type DecodedFile, encodeFile } from '../core/charset/file';

/** Saves in the file's own charset. Throws if anything would be lost. */
export const saveText = (path: string, text: string, original: DecodedFile): void =>
  saveBytes(path, encodeFile(text, original));

/**
 * Replaces a file whole or not at all, keeping its mode, owner and links.
 * The write-file-atomic package will not do: it takes the short write of a full disk for success.
 */
export function saveBytes(path: string, bytes: Uint8Array): void {
  const old = statSync(path, { throwIfNoEntry: false });
  const target = old ? realpathSync(path) : path;
  // Renaming a new file over the old one would get round a read-only mode.
  if (old) accessSync(target, constants.W_OK);
  const copy = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.new`);
  try {
    writeFileSync(copy, bytes, { flag: 'wx', flush: true, mode: old?.mode });
    if (old) {
      if (process.getuid?.() === 0) chownSync(copy, old.uid, old.gid);
      chmodSync(copy, old.mode);
    }
    if (!old || old.nlink === 1) return renameSync(copy, target);
  } catch (error) {
    rmSync(copy, { force: true });
    throw error;
  }
  // Renaming would part a file from its hard links, so it is written in place. The copy stays if that is cut short.
  writeFileSync(target, bytes, { flush: true });
  rmSync(copy);
}

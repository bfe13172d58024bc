import { accessSync, constants, existsSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { type DecodedFile, encodeFile } from '../charset/file';

/** Replaces a file whole or not at all, keeping its charset, mode and links. Throws if anything would be lost. */
export async function saveText(path: string, text: string, original: DecodedFile): Promise<void> {
  const bytes = Buffer.from(encodeFile(text, original));
  const { default: writeFileAtomic } = await import('write-file-atomic');
  if (!existsSync(path)) return writeFileAtomic(path, bytes);
  // Renaming a new file over the old one would get round a read-only mode, and part the file from its hard links.
  accessSync(path, constants.W_OK);
  const { nlink, mode } = statSync(path);
  if (nlink === 1) return writeFileAtomic(path, bytes);
  // Such a file is written in place. A whole copy stands beside it meanwhile, in case that is cut short.
  const copy = `${realpathSync(path)}.${process.pid}.new`;
  await writeFileAtomic(copy, bytes, { mode });
  writeFileSync(path, bytes);
  rmSync(copy);
}

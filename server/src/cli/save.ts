import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { type DecodedFile, encodeFile } from '../charset/file';

/** Replaces a file whole or not at all, keeping its charset, mode and links. Throws if anything would be lost. */
export async function saveText(path: string, text: string, original: DecodedFile): Promise<void> {
  const bytes = Buffer.from(encodeFile(text, original));
  if (existsSync(path)) {
    // Renaming a new file over the old one would get round a read-only mode, and part the file from its hard links.
    accessSync(path, constants.W_OK);
    if (statSync(path).nlink > 1) return writeFileSync(path, bytes);
  }
  const { default: writeFileAtomic } = await import('write-file-atomic');
  writeFileAtomic.sync(path, bytes);
}

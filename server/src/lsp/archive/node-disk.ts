import { homedir } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeFile } from '../../core/host';
import { openArchive } from '../../node/archive/archive';
import { readFile } from '../../node/read-file';
import type { Disk } from './disk';

export const nodeDisk: Disk = {
  open: (uris, indexing) =>
    openArchive(
      uris.map((uri) => fileURLToPath(uri)),
      // The caller reads `errors`.
      { ...indexing, onError: () => {} },
    ),
  uriOf: (path) => pathToFileURL(path.replace(/^~(?=$|[\\/])/, homedir)).href,
  readText: async (uri) => decodeFile(await readFile(fileURLToPath(uri))).text,
};

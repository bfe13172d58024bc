import { homedir } from 'node:os';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeFile } from '../../core/host';
import { readFile } from '../../node/read-file';
import type { Disk } from './disk';

export const nodeDisk: Disk = {
  async open(uris, indexing) {
    // Loading it at the start would delay the first board.
    const { openArchive } = await import('../../node/archive/archive');
    return openArchive(
      uris.map((uri) => fileURLToPath(uri)),
      // The caller reads `errors`.
      { ...indexing, onError: () => {} },
    );
  },
  uriOf: (path) => pathToFileURL(path.replace(/^~(?=$|[\\/])/, homedir)).href,
  readText: async (uri) => decodeFile(await readFile(fileURLToPath(uri))).text,
};

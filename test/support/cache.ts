// Keeps the index of archives out of the user's cache folder, in this process and in those that it starts.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'sgf-cache-'));
process.env.SGF_CACHE_DIR = folder;
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));

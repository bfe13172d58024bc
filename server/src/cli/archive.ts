import type { GameIndex } from '../core';
import { readStream } from '../node/read-file';
import { type ReadOptions, reasonOf, STDIN } from './inputs';
import { clearProgress, Progress } from './progress';
import { refuse } from './terminal';

/** The games of these paths; those of standard input come last. Reports each path that cannot be used. */
export async function openIndex(paths: readonly string[], { encoding }: ReadOptions): Promise<GameIndex> {
  // The index, and what it needs of Node, would slow the start of every other command.
  const { openArchive } = await import('../node/archive/archive');
  let progress: Progress | undefined;
  const archive = await openArchive(
    paths.filter((path) => path !== STDIN),
    {
      encoding,
      onProgress: (done, total) => (progress ??= new Progress(() => total)).update(done),
      onError: ({ path, message }) => refuse(`${path}: ${message}`),
    },
  );
  clearProgress();
  if (!paths.includes(STDIN)) return archive;
  try {
    if (archive.add(STDIN, await readStream(STDIN, process.stdin), { encoding }) === 0)
      refuse(`${STDIN}: the file has no game`);
  } catch (error) {
    refuse(`${STDIN}: ${reasonOf(error)}`);
  }
  return archive;
}

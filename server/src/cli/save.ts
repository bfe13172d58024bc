import { setImmediate as nextTurn } from 'node:timers/promises';
import { writeFile, type WriteOptions } from '../node/write-file';
import { note } from './terminal';

// A signal with no listener ends the process at once, which would leave the draft of a file behind. A listener runs only
// when the event loop turns, so it can wait for the write.

let isListening = false;
let writing: Promise<unknown> = Promise.resolve();

function stopBetweenWrites(): void {
  isListening = true;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    // A command that has a listener, such as `play`, stops in its own way.
    if (process.listenerCount(signal) > 0) continue;
    process.once(signal, () => void Promise.allSettled([writing]).then(() => process.kill(process.pid, signal)));
  }
}

/** Lets Ctrl+C take effect. A command that writes must await it between files. */
export const heedSignals = (): Promise<void> | undefined => (isListening ? nextTurn() : undefined);

/** `writeFile` for commands: Ctrl+C waits for it. */
export async function save(path: string, bytes: Uint8Array, options: WriteOptions): Promise<void> {
  if (!isListening) stopBetweenWrites();
  await heedSignals();
  const written = writeFile(path, bytes, options);
  writing = written;
  if ((await written).partedLinks > 0) note(`${path}: written, but its other hard links keep the old text`);
}

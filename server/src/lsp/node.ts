import { homedir } from 'node:os';
import { StreamMessageReader, StreamMessageWriter } from 'vscode-languageserver-protocol/node';
import { createConnection } from 'vscode-languageserver/node';
import { startEngine } from '../node/engine-process';
import { onTermination } from '../node/termination';
import { archiveOn } from './archive/feature';
import { nodeDisk } from './archive/node-disk';
import { FEATURES } from './features';
import { enforceLifecycle } from './lifecycle';
import { playWith } from './play/features';
import { Server } from './server';

export function serveStdio(): void {
  // Engines are ended on `exit`, which a signal would skip.
  onTermination(process.exit);
  // Our own working directory is the workspace, whose files must not decide what runs.
  const play = playWith((options) => startEngine(options, homedir()));
  const writer = new StreamMessageWriter(process.stdout);
  const connection = createConnection(new StreamMessageReader(process.stdin), writer, {
    messageStrategy: enforceLifecycle(writer),
  });
  const server = new Server(connection);
  // A client that leaves without `exit` gets the same exit code as one that sends it.
  let exitCode = 1;
  server.stopping.event(() => (exitCode = 0));
  process.stdin.on('close', () => process.exit(exitCode));
  server.listen([...FEATURES, play, archiveOn(nodeDisk)]);
}

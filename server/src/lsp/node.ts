import { homedir } from 'node:os';
import { createConnection } from 'vscode-languageserver/node';
import { onTermination, startEngine } from '../node/gtp-transport';
import { FEATURES } from './features';
import { playWith } from './play/features';
import { Server } from './server';

export function serveStdio(): void {
  // Engines are ended on `exit`, which a signal would skip.
  onTermination(process.exit);
  // Our own working directory is the workspace, whose files must not decide what runs.
  const play = playWith((options) => startEngine(options, homedir()));
  new Server(createConnection(process.stdin, process.stdout)).listen([...FEATURES, play]);
}

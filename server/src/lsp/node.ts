import { createConnection } from 'vscode-languageserver/node';
import { FEATURES } from './features';
import { playFeatures } from './play/features';
import { Server } from './server';

export function serveStdio(): void {
  new Server(createConnection(process.stdin, process.stdout)).listen([...FEATURES, ...playFeatures]);
}

import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { FEATURES } from './features';
import { playFeatures } from './play/features';
import { Server } from './server';

const worker = self as unknown as Worker;
new Server(createConnection(new BrowserMessageReader(worker), new BrowserMessageWriter(worker))).listen([
  ...FEATURES,
  ...playFeatures,
]);

import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { archiveOn } from './archive/feature';
import { FEATURES } from './features';
import { enforceLifecycle } from './lifecycle';
import { playFeatures } from './play/features';
import { Server } from './server';

const worker = self as unknown as Worker;
const writer = new BrowserMessageWriter(worker);
const connection = createConnection(new BrowserMessageReader(worker), writer, {
  messageStrategy: enforceLifecycle(writer),
});
new Server(connection).listen([...FEATURES, ...playFeatures, archiveOn()]);

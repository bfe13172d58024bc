import iconv from 'iconv-lite';
import assert from 'node:assert/strict';
import { decodeFile } from '../../server/src/core/charset/file';
import { useServer } from '../support/lsp';

const { text, facts } = decodeFile(iconv.encode('(;PB[聂卫平])', 'gbk'));
const capabilities = { textDocument: { diagnostic: {} } };

async function commandsFor(document) {
  const { items } = await document.request('textDocument/diagnostic');
  assert.deepEqual(
    items.map(({ code }) => code),
    ['missing-charset'],
  );
  const actions = await document.request('textDocument/codeAction', {
    range: items[0].range,
    context: { diagnostics: items },
  });
  return actions.flatMap(({ command }) => command ?? []);
}

describe('charsets over the protocol', () => {
  const server = useServer({ capabilities, initializationOptions: { clientCommands: true } });
  const plainServer = useServer({ capabilities });

  it('takes facts that come before the document, and offers each likely charset', async () => {
    const uri = 'file:///records/early.sgf';
    await server.connection.sendNotification('sgf/byteFacts', { uri, facts });
    const commands = await commandsFor(await server.open(text, { name: 'early.sgf' }));
    assert.deepEqual(commands[0], {
      title: 'Read as GBK: 聂卫平',
      command: 'sgf.reopenWithCharset',
      arguments: [uri, 'GBK'],
    });
    assert.equal(commands.at(-1).command, 'sgf.convertToUtf8');
  });

  it('names no command to a client that has none', async () => {
    const document = await plainServer.open(text);
    await plainServer.connection.sendNotification('sgf/byteFacts', { uri: document.uri, facts });
    assert.deepEqual(await commandsFor(document), []);
  });
});

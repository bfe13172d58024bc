import assert from 'node:assert/strict';
import { CancellationTokenSource, LSPErrorCodes } from 'vscode-languageserver/node';
import { useServer } from '../support/lsp';

const FORMAT = 'textDocument/formatting';
const options = { tabSize: 2, insertSpaces: true };
const TEXTS = {
  'one long game': `(;SZ[9]${';B[];W[]'.repeat(400_000)})`,
  'a collection': '(;SZ[9];B[];W[])\n'.repeat(30_000),
};

describe('long work', () => {
  const server = useServer();

  /** Holds the server while `send` runs, so that it cannot finish the first message before the next has come. */
  async function together(send) {
    await server.connection.sendRequest('sgf/position', { textDocument: { uri: 'file:///not-open.sgf' } });
    server.child.kill('SIGSTOP');
    const sent = send();
    await server.connection.sendNotification('$/setTrace', { value: 'off' });
    server.child.kill('SIGCONT');
    return sent;
  }

  for (const [name, text] of Object.entries(TEXTS)) {
    it(`on ${name} lets a later request through`, async () => {
      const { request, close } = await server.open(`|${text}`);
      const [formatting, position] = await together(() => [request(FORMAT, { options }), request('sgf/position')]);
      assert.equal((await Promise.race([formatting, position])).width, 9);
      await formatting;
      await close();
    });

    it(`on ${name} can be cancelled`, async () => {
      const { textDocument, close } = await server.open(text);
      const source = new CancellationTokenSource();
      const [formatting] = await together(() => [
        server.connection.sendRequest(FORMAT, { textDocument, options }, source.token),
        source.cancel(),
      ]);
      await assert.rejects(formatting, { code: LSPErrorCodes.RequestCancelled });
      await close();
    });

    it(`on ${name} stops when the file is closed`, async () => {
      const { request, close } = await server.open(text);
      const [formatting] = await together(() => [request(FORMAT, { options }), close()]);
      await assert.rejects(formatting, { code: LSPErrorCodes.ContentModified });
    });

    it(`on ${name} stops when the text changes`, async () => {
      const document = await server.open(`|${text}`);
      const [formatting] = await together(() => [
        document.request(FORMAT, { options }),
        document.apply([{ range: { start: document.cursor, end: document.cursor }, newText: ' ' }]),
      ]);
      await assert.rejects(formatting, { code: LSPErrorCodes.ContentModified });
      await document.close();
    });
  }
});

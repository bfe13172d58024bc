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

  for (const [name, text] of Object.entries(TEXTS)) {
    it(`on ${name} lets a later request through`, async () => {
      const { request, close } = await server.open(`|${text}`);
      const [formatting, position] = [request(FORMAT, { options }), request('sgf/position')];
      assert.equal((await Promise.race([formatting, position])).width, 9);
      await formatting;
      await close();
    });

    it(`on ${name} can be cancelled`, async () => {
      const { textDocument, close } = await server.open(text);
      const source = new CancellationTokenSource();
      const formatting = server.connection.sendRequest(FORMAT, { textDocument, options }, source.token);
      source.cancel();
      await assert.rejects(formatting, { code: LSPErrorCodes.RequestCancelled });
      await close();
    });

    it(`on ${name} stops when the file is closed`, async () => {
      const { request, close } = await server.open(text);
      const formatting = request(FORMAT, { options });
      void close();
      await assert.rejects(formatting, { code: LSPErrorCodes.ContentModified });
    });

    it(`on ${name} stops when the text changes`, async () => {
      const document = await server.open(`|${text}`);
      const formatting = document.request(FORMAT, { options });
      document.apply([{ range: { start: document.cursor, end: document.cursor }, newText: ' ' }]);
      await assert.rejects(formatting, { code: LSPErrorCodes.ContentModified });
      await document.close();
    });
  }
});

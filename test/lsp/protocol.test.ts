import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createMessageConnection, ResponseError } from 'vscode-languageserver/node';
import { BIN, useFolder } from '../support/cli';
import { startServer, useServer } from '../support/lsp';

const ANYWHERE = { textDocument: { uri: 'file:///a.sgf' }, position: { line: 0, character: 0 } };

describe('the order of messages', () => {
  function start() {
    const child = spawn(process.execPath, [BIN, 'lsp', '--stdio']);
    const connection = createMessageConnection(child.stdout, child.stdin);
    connection.listen();
    const initialize = () => connection.sendRequest('initialize', { processId: null, rootUri: null, capabilities: {} });
    return { child, connection, initialize, exited: once(child, 'exit') };
  }

  it('allows requests only between initialize and shutdown', async () => {
    const { connection, initialize, exited } = start();
    const position = () => connection.sendRequest('sgf/position', ANYWHERE);
    const textDocument = { uri: 'file:///a.sgf', languageId: 'sgf', version: 1, text: '(;B[aa])' };
    await connection.sendNotification('textDocument/didOpen', { textDocument });
    await assert.rejects(position(), { code: -32002 });
    await initialize();
    await assert.rejects(initialize(), { code: -32600 });
    assert.equal(await position(), null);
    await connection.sendRequest('shutdown');
    await assert.rejects(position(), { code: -32600 });
    await connection.sendNotification('exit');
    assert.deepEqual(await exited, [0, null]);
  });

  for (const [shutsDown, sendsExit] of [
    [false, true],
    [false, false],
    [true, false],
  ]) {
    it(`ends with ${shutsDown ? '0 after' : '1 without'} shutdown, when ${sendsExit ? 'told to' : 'its input ends'}`, async () => {
      const { child, connection, initialize, exited } = start();
      await initialize();
      if (shutsDown) await connection.sendRequest('shutdown');
      if (sendsExit) await connection.sendNotification('exit');
      else child.stdin.end();
      assert.deepEqual(await exited, [shutsDown ? 0 : 1, null]);
    });
  }

  it('outlives a client that answers every request with an error', async () => {
    const { connection, exited } = start();
    const refused = new Set();
    let warnings = 0;
    connection.onRequest((method) => (refused.add(method), new ResponseError(-32603, 'No.')));
    const warned = new Promise((resolve) =>
      connection.onNotification(
        'window/logMessage',
        ({ message }) => /^Could not/.test(message) && ++warnings === 4 && resolve(0),
      ),
    );
    const workspace = {
      configuration: true,
      didChangeConfiguration: { dynamicRegistration: true },
      diagnostics: { refreshSupport: true },
      inlayHint: { refreshSupport: true },
    };
    await connection.sendRequest('initialize', { capabilities: { workspace, textDocument: { diagnostic: {} } } });
    await connection.sendNotification('initialized', {});
    await connection.sendNotification('workspace/didChangeConfiguration', { settings: { sgf: { inlayHints: {} } } });
    await Promise.race([warned, exited]);
    assert.equal(refused.size, 4);
    await connection.sendRequest('shutdown');
    await connection.sendNotification('exit');
    assert.deepEqual(await exited, [0, null]);
  });
});

describe('a client that announces next to nothing', () => {
  const server = useServer({
    bare: true,
    capabilities: { textDocument: { diagnostic: {} }, workspace: { applyEdit: true } },
    initializationOptions: { problemLink: 'file:///problems.md#{code}' },
  });

  it('gets a flat outline', async () => {
    const document = await server.open('(;GN[Ladder](;B[aa])(;B[bb]))');
    const symbols = await document.request('textDocument/documentSymbol');
    assert.deepEqual(
      symbols.map(({ containerName, location }) => [containerName, location.uri]),
      [undefined, 'Ladder', 'Ladder'].map((container) => [container, document.uri]),
    );
  });

  it('gets code actions as commands', async () => {
    const document = await server.open('(;B[Q1|6])');
    const range = { start: document.cursor, end: document.cursor };
    const [fix] = await document.request('textDocument/codeAction', { range, context: { diagnostics: [] } });
    assert.deepEqual(
      [server.offered.codeActionProvider, server.offered.executeCommandProvider],
      [true, { commands: [fix.command] }],
    );
    await server.connection.sendRequest('workspace/executeCommand', fix);
    assert.equal(document.text(), '(;B[pd])');
  });

  it('gets completions with no snippet or label details', async () => {
    const { items } = await (await server.open('(;K|)')).request('textDocument/completion');
    const komi = items.find(({ label }) => label === 'KM');
    assert.deepEqual([komi.textEdit.newText, komi.labelDetails], ['KM', undefined]);
  });

  it('gets hovers in plain text', async () => {
    const document = await server.open('(;B[a|a])');
    assert.equal((await document.request('textDocument/hover')).contents.kind, 'plaintext');
  });

  it('gets problems with no optional fields', async () => {
    const { items } = await (await server.open('(;B[aa];W[aa])')).request('textDocument/diagnostic');
    const diagnostic = items.find(({ code }) => code === 'move-on-stone');
    assert.deepEqual(Object.keys(diagnostic), ['range', 'severity', 'code', 'source', 'message']);
  });
});

describe('a lone CR', () => {
  const standard = useServer();
  const neovim = useServer({ clientName: 'Neovim' });
  const at = (line, character) => ({ line, character });

  it('ends a line, as the protocol says', async () => {
    const document = await standard.open('(;FF[4]\r\r;B[aa] ;W[bb])\r');
    assert.equal(document.apply(await document.request('textDocument/formatting')), '(;FF[4]\r;B[aa]\r;W[bb]\r)\r');
  });

  it('is a character to an editor that shows it as one, through edits too', async () => {
    const document = await neovim.open('(;C[a\rb]\n;B[aa]\n)\n');
    await neovim.connection.sendNotification('textDocument/didChange', {
      textDocument: { uri: document.uri, version: 2 },
      contentChanges: [{ range: { start: at(1, 6), end: at(1, 6) }, text: ';W[bb]' }],
    });
    assert.deepEqual(await document.request('textDocument/formatting'), [
      { range: { start: at(1, 6), end: at(1, 6) }, newText: '\n' },
    ]);
  });

  it('stops edits where such an editor may count either way', async () => {
    const document = await neovim.open('(;FF[4]\r;B[aa] ;W[bb])');
    await assert.rejects(document.request('textDocument/formatting'), { code: -32803, message: /CR alone/ });
  });
});

describe("the server's memory", () => {
  const folder = useFolder();

  it('does not grow with changes of settings, and is freed when a file closes', async () => {
    const spy = folder.write(
      'spy.cjs',
      `process.on('SIGUSR2', () => {
        gc();
        const body = JSON.stringify({ jsonrpc: '2.0', method: 'heap', params: [process.memoryUsage().heapUsed / 2 ** 20] });
        process.stdout.write('Content-Length: ' + body.length + '\\r\\n\\r\\n' + body);
      });`,
    );
    const server = await startServer({
      capabilities: { textDocument: { diagnostic: {} } },
      env: { NODE_OPTIONS: `--expose-gc --require ${JSON.stringify(spy)}` },
    });
    const megabytes = () =>
      new Promise<number>((resolve) => {
        server.connection.onNotification('heap', resolve);
        server.child.kill('SIGUSR2');
      });
    const empty = await megabytes();
    const document = await server.open(`(;C[${'x'.repeat(10e6)}])${'(;B[zz])'.repeat(3000)}`);
    await document.request('textDocument/diagnostic');
    const open = await megabytes();
    for (let change = 0; change < 6; change++) {
      await server.configure({ change });
      await document.request('textDocument/diagnostic');
    }
    const configured = await megabytes();
    await document.close();
    await document.request('textDocument/diagnostic');
    const closed = await megabytes();
    await server.stop();
    assert.ok(configured - open < 3 && closed - empty < 5, JSON.stringify({ empty, open, configured, closed }));
  });
});

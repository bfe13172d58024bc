import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { createMessageConnection, ErrorCodes } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { BIN } from './cli';

/** What nearly every editor announces. */
const USUAL_CAPABILITIES = {
  textDocument: {
    codeAction: {
      codeActionLiteralSupport: { codeActionKind: { valueSet: ['quickfix', 'refactor', 'source'] } },
      dataSupport: true,
      isPreferredSupport: true,
    },
    completion: { completionItem: { labelDetailsSupport: true } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
    hover: { contentFormat: ['markdown', 'plaintext'] },
    publishDiagnostics: { relatedInformation: true, codeDescriptionSupport: true },
  },
};

const merge = (base, over) =>
  base?.constructor === Object && over?.constructor === Object
    ? Object.fromEntries(Object.keys({ ...base, ...over }).map((key) => [key, merge(base[key], over[key])]))
    : (over ?? base);

/** The built server over the real protocol. `capabilities` add to the usual ones, unless the client is `bare`. */
export async function startServer({
  capabilities = {},
  bare = false,
  clientName = '',
  settings = {},
  initializationOptions = {},
  env = {},
  rootUri = null,
} = {}) {
  const child = spawn(process.execPath, [BIN, 'lsp', '--stdio'], {
    stdio: ['pipe', 'pipe', 'inherit'],
    env: { ...process.env, ...env },
  });
  const connection = createMessageConnection(child.stdout, child.stdin);
  const documents = new Map();
  let opened = 0;

  /** Opens a text. Each `|` in it is removed, and marks a position: `cursor` is the first. */
  async function open(marked, { name = `${++opened}.sgf`, marker = '|' } = {}) {
    const parts = marker ? marked.split(marker) : [marked];
    const uri = `file:///records/${name}`;
    const lines = TextDocument.create(uri, 'sgf', 1, parts.join(''));
    const marks = parts.slice(1).map((_, index) => lines.positionAt(parts.slice(0, index + 1).join('').length));
    const textDocument = { uri };
    const document = {
      uri,
      textDocument,
      lines,
      marks,
      cursor: marks[0],
      text: () => lines.getText(),
      /** Sends a request about this document, at its cursor unless `params` says otherwise. */
      request: (method, params = {}) => connection.sendRequest(method, { textDocument, position: marks[0], ...params }),
      /** Applies text edits as an editor would, tells the server, and returns the new text. */
      apply(edits) {
        const byStart = (a, b) => lines.offsetAt(a.range.start) - lines.offsetAt(b.range.start);
        const contentChanges = edits
          .toSorted(byStart)
          .reverse()
          .map(({ range, newText }) => ({ range, text: newText }));
        TextDocument.update(lines, contentChanges, lines.version + 1);
        void connection.sendNotification('textDocument/didChange', {
          textDocument: { uri, version: lines.version },
          contentChanges,
        });
        return lines.getText();
      },
      applyWorkspaceEdit: (edit) => document.apply(edit.changes?.[uri] ?? edit.documentChanges[0].edits),
      close: () => connection.sendNotification('textDocument/didClose', { textDocument }),
    };
    documents.set(uri, document);
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, languageId: 'sgf', version: 1, text: lines.getText() },
    });
    return document;
  }

  connection.onRequest('client/registerCapability', () => null);
  connection.onRequest('workspace/applyEdit', ({ edit }) => {
    const [{ textDocument }] = edit.documentChanges ?? [{ textDocument: { uri: Object.keys(edit.changes)[0] } }];
    const document = documents.get(textDocument.uri);
    const applied = !edit.documentChanges || textDocument.version === document.lines.version;
    if (applied) document.applyWorkspaceEdit(edit);
    return { applied };
  });
  // Requests fail at once if the server dies, rather than time out.
  child.once('exit', () => connection.dispose());
  connection.listen();
  const { capabilities: offered } = await connection.sendRequest('initialize', {
    processId: process.pid,
    rootUri,
    clientInfo: { name: clientName },
    capabilities: bare ? capabilities : merge(USUAL_CAPABILITIES, capabilities),
    initializationOptions,
  });
  await connection.sendNotification('initialized', {});
  const configure = (sgf) => connection.sendNotification('workspace/didChangeConfiguration', { settings: { sgf } });
  await configure(settings);

  async function stop() {
    const exited = new Promise((resolve) => child.once('exit', resolve));
    // A test may have shut the server down already.
    await connection.sendRequest('shutdown').catch((error) => assert.equal(error.code, ErrorCodes.InvalidRequest));
    await connection.sendNotification('exit');
    await exited;
  }

  return { connection, child, offered, open, configure, stop };
}

/** Starts a server for the enclosing `describe`. The result has its members once the tests run. */
export function useServer(options = {}) {
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  before(async () => Object.assign(server, await startServer(options)));
  after(() => server.stop());
  return server;
}

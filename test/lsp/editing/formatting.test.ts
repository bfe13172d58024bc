import assert from 'node:assert/strict';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { useServer } from '../../support/lsp';
import { textAt } from './support';

describe('formatting in an editor', () => {
  const server = useServer();
  const options = { tabSize: 4, insertSpaces: true };
  let messages;
  beforeEach(() => {
    messages = [];
    server.connection.onNotification('window/showMessage', ({ message }) => messages.push(message));
  });

  /** Two cursors mark a range. */
  async function check(marked, expected, name?) {
    const document = await server.open(marked, { name });
    const [start, end] = document.marks;
    const edits = await document.request(end ? 'textDocument/rangeFormatting' : 'textDocument/formatting', {
      options,
      range: { start, end },
    });
    for (const { range, newText } of edits) assert.match(textAt(document, range) + newText, /^\s+$/);
    assert.equal(document.apply(edits), expected);
    return edits;
  }

  it('edits white space alone', () => check('(;FF[4] ;B[aa] C[😀];W[bb])', '(;FF[4]\n;B[aa]C[😀]\n;W[bb]\n)\n'));

  it('edits only what is out of place', async () =>
    assert.equal((await check('(;FF[4]\r\n;B[aa];W[bb]\r\n)\r\n', '(;FF[4]\r\n;B[aa]\r\n;W[bb]\r\n)\r\n')).length, 1));

  it('keeps to a range', () =>
    check('(;B[aa];W[bb]) (;B[aa];W|[bb];B[cc];W[|dd];B[ee])', '(;B[aa];W[bb]) (;B[aa];W[bb]\n;B[cc]\n;W[dd];B[ee])'));

  it('keeps a .sgfs file at one game a line', () =>
    check('(;FF[4]\n;B[aa])(;FF[4])', '(;FF[4];B[aa])\n(;FF[4])\n', 'games.sgfs'));

  it('leaves a broken game alone, and says so', async () => {
    await check('(;FF[4];B[aa])\n(;FF[4];B[bb;W[cc])', '(;FF[4]\n;B[aa]\n)\n(;FF[4];B[bb;W[cc])');
    assert.deepEqual(messages, ['Game 2 was not formatted: it has a syntax error on line 2.']);
  });

  it('says nothing of an empty file, or of a broken game outside the range', async () => {
    await check('\n', '\n');
    await check('(;FF[4];B[bb;W[cc])\n(;|FF[4];B[aa]|)', '(;FF[4];B[bb;W[cc])\n(;FF[4]\n;B[aa]\n)');
    assert.deepEqual(messages, []);
  });

  it('sends a bounded number of edits for a large file', async () => {
    const document = await server.open(`(;FF[4]${';B[aa]'.repeat(1000)})`.repeat(100));
    const edits = await document.request('textDocument/formatting', { options });
    assert.ok(edits.length <= 15_001);
    assert.equal(TextDocument.applyEdits(document.lines, edits), `(;FF[4]${'\n;B[aa]'.repeat(1000)}\n)\n`.repeat(100));
  });
});

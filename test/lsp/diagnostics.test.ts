import assert from 'node:assert/strict';
import { useServer } from '../support/lsp';

const at = (line, character) => ({ line, character });
const codesOf = ({ items }) => items.map(({ code }) => code);

describe('pulled diagnostics', () => {
  const server = useServer({
    capabilities: { textDocument: { diagnostic: {} } },
    initializationOptions: { problemLink: 'file:///problems.md#{code}' },
  });
  const pull = (document) => document.request('textDocument/diagnostic');

  it('give the range, the code, its link and the related place', async () => {
    const document = await server.open('(;SZ[9]CA[UTF-8]C[😀]\r\n;B|[ee]|;|W[ee]|)');
    const [first, second, start, end] = document.marks;
    assert.deepEqual((await pull(document)).items, [
      {
        range: { start, end },
        severity: 2,
        code: 'move-on-stone',
        codeDescription: { href: 'file:///problems.md#move-on-stone' },
        source: 'sgf',
        message: 'White E5 is played on a stone; a move needs an empty point.',
        relatedInformation: [
          { location: { uri: document.uri, range: { start: first, end: second } }, message: 'The stone was put here.' },
        ],
      },
    ]);
  });

  it('follow edits, and move with a later game', async () => {
    const document = await server.open('(;SZ[9];B[aa]|)\n(;SZ[9];B[zz])', { name: 'two.sgfs' });
    assert.deepEqual((await pull(document)).items[0].range.start, at(1, 10));
    document.apply([{ range: { start: document.cursor, end: document.cursor }, newText: '\n;W[aa]' }]);
    const report = await pull(document);
    assert.deepEqual([codesOf(report), report.items[1].range.start], [['move-on-stone', 'point-off-board'], at(2, 10)]);
  });

  it('take their severity from the settings', async () => {
    const document = await server.open('(;PB[]TM[3h];B[aa];W[aa])');
    await server.configure({
      problems: { severity: { 'move-on-stone': 'error', 'empty-value': 'off', 'nonstandard-value': 'loud' } },
    });
    assert.deepEqual(
      (await pull(document)).items.map(({ code, severity }) => [code, severity]),
      [
        ['nonstandard-value', 4],
        ['move-on-stone', 1],
      ],
    );
    await server.configure({});
  });

  it('are capped across a collection, errors first', async () => {
    const document = await server.open('(;FF[4];B[aa];W[aa])\n'.repeat(1500) + '(;FF[4];B[zz])', { name: 'many.sgfs' });
    const { items } = await pull(document);
    assert.deepEqual(codesOf({ items: items.slice(999) }), ['point-off-board', 'too-many-problems']);
    assert.match(items[1000].message, /^501 more/);
  });
});

describe('pushed diagnostics', () => {
  const server = useServer();
  const next = () =>
    new Promise((resolve) => server.connection.onNotification('textDocument/publishDiagnostics', resolve));

  it('arrive on opening and on each change, and are cleared on closing', async () => {
    const published = async (act) => {
      const [{ diagnostics }] = await Promise.all([next(), act()]);
      return codesOf({ items: diagnostics });
    };
    let document;
    assert.deepEqual(await published(async () => (document = await server.open('(;;B[aa]|'))), ['missing-close-paren']);
    assert.deepEqual(
      await published(() =>
        document.apply([{ range: { start: document.cursor, end: document.cursor }, newText: '?)' }]),
      ),
      ['unexpected-text'],
    );
    assert.deepEqual(await published(() => document.close()), []);
  });
});

import assert from 'node:assert/strict';
import { useServer } from '../../support/lsp';
import { wholeRange } from './support';

describe('inlay hints', () => {
  const server = useServer();
  afterEach(() => server.configure({}));

  /** Two cursors mark the visible range. */
  async function hintsIn(marked) {
    const document = await server.open(marked);
    const [start, end] = document.marks;
    const hints = await document.request('textDocument/inlayHint', {
      range: end ? { start, end } : wholeRange(document),
    });
    return { document, hints };
  }

  async function check(marked, expected) {
    const { document, hints } = await hintsIn(marked);
    const edits = hints.map(({ position, label }) => ({
      range: { start: position, end: position },
      newText: `<${label}>`,
    }));
    assert.equal(document.apply(edits), expected);
  }

  it('number each line of play, and name its points', () =>
    check(
      '(;AB[aa];B[pd]C[x](;W[])(;W[dp]MN[50];B[?]))',
      '(;AB[aa];B[pd]<1 Q16>C[x](;W[]<2 pass>)(;W[dp]<50 D4>MN[50];B[?]<51>))',
    ));

  it('cover the visible range alone, across games', () =>
    check(
      '(;B[aa];W[bb]C[x]|;B[cc])\n(;SZ[9];B[aa];W[|bb])',
      '(;B[aa];W[bb]C[x];B[cc]<3 C17>)\n(;SZ[9];B[aa]<1 A9>;W[bb])',
    ));

  it('work in broken text', () => check('(;B[pd;W[dp]', '(;B[pd<1 Q16>;W[dp]<2 D4>'));

  it('give only numbers in other games', () =>
    check('(;GM[3];W[e2-e4])(;GM[11];B[a1])', '(;GM[3];W[e2-e4]<1>)(;GM[11];B[a1]<1>)'));

  it('have a setting each', async () => {
    await server.configure({ inlayHints: { moveNumbers: false } });
    await check('(;B[pd])', '(;B[pd]<Q16>)');
    await server.configure({ inlayHints: { coordinates: false } });
    await check('(;B[pd])', '(;B[pd]<1>)');
    await server.configure({ inlayHints: { moveNumbers: false, coordinates: false } });
    await check('(;B[pd])', '(;B[pd])');
  });

  it('are capped', async () => assert.equal((await hintsIn(`(${';B[aa]'.repeat(20_000)})`)).hints.length, 1500));
});

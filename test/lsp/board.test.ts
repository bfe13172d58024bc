import assert from 'node:assert/strict';
import { pointAt } from '../../server/src/core/games/point';
import { useServer } from '../support/lsp';

describe('the requests of the board', () => {
  const server = useServer();

  /** Acts as the panel does, from the `|`. */
  async function open(marked) {
    const document = await server.open(marked);
    let cursor = { offset: Math.max(0, marked.indexOf('|')), trail: [] };
    async function ask(intent?, more = {}) {
      const reply = await document.request('sgf/board', {
        ...cursor,
        version: document.lines.version,
        intent,
        ...more,
      });
      if (reply) cursor = { offset: reply.offset, trail: reply.trail };
      if (reply?.edits)
        document.apply(
          reply.edits.map(({ start, end, text }) => ({
            range: { start: document.lines.positionAt(start), end: document.lines.positionAt(end) },
            newText: text,
          })),
        );
      return reply;
    }
    const view = async (intent?, more = {}) => (await ask(intent, more)).view;
    return { document, ask, view };
  }

  const step = (by) => ({ type: 'step', by });
  const switchLine = (by) => ({ type: 'switchLine', by });

  it('remember the variation taken at each fork', async () => {
    const { view } = await open('(;(;B[aa](;W[bb])(;|W[cc]))(;B[dd](;W[ee])(;W[ff])))');
    const names = [];
    for (const intent of [step(-1), switchLine(1), step(1), switchLine(1), step(-9), step(1), switchLine(-1), step(9)])
      names.push((await view(intent)).move?.name);
    assert.deepEqual(names, ['A19', 'D16', 'E15', 'F14', undefined, 'D16', 'A19', 'C17']);
  });

  it('choose the next move at a fork, and keep the choice through an edit', async () => {
    const { ask, view } = await open('(;|SZ[9](;B[aa])(;B[bb]))');
    assert.deepEqual(
      (await view(switchLine(1))).board.hints.map(({ main }) => main),
      [false, true],
    );
    await ask({ type: 'comment', replaces: [''], text: 'A long enough comment' });
    assert.equal((await view(step(1))).move.name, 'B8');
  });

  it('go to the next or the previous game, as far as there is one', async () => {
    const { view } = await open('(;B[aa])(;B[bb])(;B[cc])');
    const games = [];
    for (const by of [-1, 1, 1, 1, -1]) games.push((await view({ type: 'switchGame', by })).game);
    assert.deepEqual(games, [0, 1, 2, 2, 1]);
  });

  it('honour ST', async () => {
    const hints = async (style) => (await (await open(`(;ST[${style}](;|B[aa];W[cc])(;B[bb]))`)).view()).board.hints;
    assert.deepEqual(await hints(0), [{ point: pointAt(2, 2), color: 'W', main: true }]);
    assert.deepEqual(await hints(1), [{ point: pointAt(1, 1), color: 'B', main: false }]);
    assert.deepEqual([await hints(2), await hints(3)], [[], []]);
  });

  it('light the points of the value under the cursor', async () => {
    const lit = async (marked) => (await (await open(marked)).view()).board.highlights;
    assert.deepEqual(await lit('(;TR[cc][a|a:ab])'), [pointAt(0, 0), pointAt(0, 1)]);
    for (const value of ['LB[b|b:cc]', 'LB[b|b]', 'KGSDE[b|b]', 'GM[3]AB[K|b7]'])
      assert.deepEqual(await lit(`(;${value})`), [pointAt(1, 1)], value);
    assert.deepEqual([await lit('(;C[a|a])'), await lit('(;|B[aa])'), await lit('(;B[|])')], [[], [], []]);
  });

  it('give move numbers, remarks and win rates', async () => {
    const { view } = await open('(;B[aa]SBKV[75];|W[bb]N[Slip]BM[1]C[0.40 0.60 0.00 -1.5 v=100])');
    const { board, remarks, winRates } = await view(undefined, { moveNumbers: true });
    assert.deepEqual(
      board.numbers.map(({ number }) => number),
      [1, 2],
    );
    assert.deepEqual(remarks, ['Slip', 'Bad move']);
    assert.deepEqual(winRates.flat(), [0, 0.75, 1, 0.6]);
  });

  it('do nothing for another version of the text', async () => {
    const { ask } = await open('(;)');
    assert.equal(await ask({ type: 'play', move: 0 }, { version: 7 }), null);
  });

  it('stay on the current node when another one is edited', async () => {
    const { document, ask, view } = await open('(;B[aa];|W[bb])');
    await ask({ type: 'comment', at: { game: 0, depth: 0, forks: {} }, replaces: [''], text: 'Earlier' });
    assert.equal(document.text(), '(;B[aa]C[Earlier];W[bb])');
    assert.equal((await view()).node, 1);
  });

  it('find the node of a comment after a move was added in front of it', async () => {
    const { document, ask, view } = await open('(;SZ[9](;B[aa])(;|B[bb]))');
    const { path } = await view();
    await ask(switchLine(-1));
    await ask({ type: 'play', move: pointAt(2, 2) });
    await ask({ type: 'comment', at: path, replaces: [''], text: 'Here' });
    assert.equal(document.text(), '(;SZ[9](;B[aa];W[cc])(;B[bb]C[Here]))');
  });

  it('rest the cursor at the end of a node, unless the next node starts there', async () => {
    const text = '(;SZ[9];B[aa]\n;W[bb];B[cc](;W[dd])(;W[ee]))';
    const { ask } = await open(text);
    for (const marked of ['B[aa]|', '|W[bb]', 'B[cc]|', 'W[dd]|'])
      assert.equal((await ask(step(1))).offset, text.indexOf(marked.replace('|', '')) + marked.indexOf('|'));
  });

  it('name the line of a syntax error that is in the way', async () => {
    const { ask } = await open('(;B[aa]\n;|W[bb]C[open)');
    assert.match((await ask({ type: 'play', move: 0 })).refusal, /^Line 2: /);
  });

  it('give a window of the tree, with comments and problems', async () => {
    const { document } = await open('(;B[aa](;W[aa];B[zz])(;W[bb]C[x];B[cc];W[dd]))');
    const window = { left: 1, right: 2, top: 0, bottom: 1 };
    const { nodes } = await document.request('sgf/board/graph', { game: 0, lastNode: 2, window });
    assert.deepEqual(
      nodes.map(({ name, onLine, hasComment, diagnostic }) => [name, onLine, hasComment, diagnostic]),
      [
        ['2. A19', true, false, 'warning'],
        ['2. B18', false, true, undefined],
        ['3. "zz"', true, false, 'error'],
        ['3. C17', false, false, undefined],
      ],
    );
  });

  it('list the games of a collection, and go to one', async () => {
    const { document, view } = await open('(;PB[One]PW[Two]RE[B+R]DT[2020-01-02])\n(;SZ[5])\n');
    assert.equal(await document.request('sgf/board/gameCount'), 2);
    assert.deepEqual(await document.request('sgf/board/games'), [
      { title: 'One vs Two', detail: '2020-01-02 · B+R' },
      { title: 'Game 2', detail: '' },
    ]);
    assert.equal((await view({ type: 'goTo', game: 1, node: 0 })).board.scene.width, 5);
    assert.equal((await view({ type: 'goTo', game: 2, node: 0 })).game, 1);
  });
});

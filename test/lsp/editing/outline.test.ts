import assert from 'node:assert/strict';
import { useServer } from '../../support/lsp';
import { textAt } from './support';

describe('the outline', () => {
  const server = useServer();
  const symbolsOf = async (text) => (await server.open(text)).request('textDocument/documentSymbol');
  const linesOf = (symbols, indent = '') =>
    symbols.flatMap(({ name, detail, children = [] }) => [
      indent + name + (detail ? ` (${detail})` : ''),
      ...linesOf(children, `${indent}  `),
    ]);
  const check = async (text, expected) => assert.deepEqual(linesOf(await symbolsOf(text)), expected);

  it('names games by their players and date', () =>
    check('(;PB[One]PW[Two]DT[2020-01-02]RE[B+R])(;GN[Problem 7])(;B[aa])', [
      'One vs Two, 2020-01-02 (B+R)',
      'Problem 7',
      'Game 3',
    ]));

  it('has variations by their move, and named nodes', () =>
    check('(;B[pd];W[dd]N[Facing](;B[dp])(;B[pp]N[Parallel];W[dp]N[Two stars](;B[cc])(;AB[aa])))', [
      'Game 1',
      '  Facing (2 White D16)',
      '  3 Black D4 (continues)',
      '  3 Black Q4: Parallel',
      '    Two stars (4 White D4)',
      '    5 Black C17 (continues)',
      '    After move 4',
    ]));

  it('keeps the main line on one level however often it forks', () =>
    check('(;(;B[aa](;W[bb](;B[cc])(;B[dd]))(;W[ee]))(;B[ff]))', [
      'Game 1',
      '  1 Black A19 (continues)',
      '  2 White B18 (continues)',
      '  3 Black C17 (continues)',
      '  3 Black D16',
      '  2 White E15',
      '  1 Black F14',
    ]));

  it('reads a tree that nests at every move as one line', () =>
    check(`(;${'(;B[aa]'.repeat(20_000)}(;W[pd]N[End]${')'.repeat(20_002)}`, ['Game 1', '  End (20001 White Q16)']));

  it('is bounded in depth, and says how much it leaves out', async () => {
    const lines = linesOf(await symbolsOf(`(;${'(;B[aa])(;B[bb]'.repeat(10_000)}${')'.repeat(10_001)}`));
    assert.equal(lines[0], 'Game 1 (19940 more not listed)');
    assert.equal(lines.length, 61);
  });

  it('lists the shallowest variations of a large tree', async () => {
    const [game] = await symbolsOf(`(;${`(;B[aa])(;B[bb]${'(;W[cc])'.repeat(100)})`.repeat(500)})`);
    assert.equal(game.children.filter(({ name }) => name.startsWith('1 Black')).length, 1000);
    assert.equal(linesOf(game.children).length, 2000);
  });

  it('lists every game of a large collection, up to a limit', async () => {
    const games = await symbolsOf('(;FF[4])\n'.repeat(20_005));
    assert.deepEqual([games.length, games.at(-1).detail], [20_000, '5 later games are not listed']);
  });

  it('works in broken text, and in none', async () => {
    await check('(;PB[One];B[aa\n(;FF[4]PB[Two](;B[aa])(;B[bb]', [
      'One vs White',
      'Two vs White',
      '  1 Black A19 (continues)',
      '  1 Black B18',
    ]);
    await check('', []);
  });

  it('keeps names plain', () => check('(;GN[$(bug)\x1b];N[ ])', ['$\u200b(bug) ']));

  it('follows an edit to an earlier game', async () => {
    const document = await server.open('(;C[|])\n(;FF[4])\n(;FF[4])\n(;FF[4](;B[aa])(;B[bb];W[cc]))');
    await document.request('textDocument/documentSymbol');
    document.apply([{ range: { start: document.cursor, end: document.cursor }, newText: 'one\ntwo' }]);
    const { range, selectionRange } = (await document.request('textDocument/documentSymbol'))[3].children[1];
    assert.deepEqual([textAt(document, range), textAt(document, selectionRange)], ['(;B[bb];W[cc])', ';B[bb]']);
  });
});

describe('folding', () => {
  const server = useServer({ capabilities: { textDocument: { foldingRange: { rangeLimit: 5 } } } });

  async function check(lines, expected) {
    const ranges = await (await server.open(lines.join('\n'))).request('textDocument/foldingRange');
    assert.deepEqual(
      ranges.map(({ startLine, endLine, kind = '' }) => `${startLine}-${endLine}${kind}`),
      expected,
    );
  }

  it('has games, variations and comments of several lines', () =>
    check(
      ['(;FF[4]', 'C[one', 'two]', '(;B[aa]C[short]', ';W[bb])', '(;B[cc])', ')', '(;FF[4])'],
      ['0-6', '1-2comment', '3-4'],
    ));

  it('ignores nesting with no branch', () => check(['(;', '(;B[aa]', '(;W[bb]', ')))'], ['0-3']));

  it('leaves a line visible on which the next fold starts', () =>
    check(['(;', '(;B[aa]', ';W[bb]', ')(;B[cc]', ';W[dd]))'], ['0-4', '1-2', '3-4']));

  it('works in broken text', () => check(['(;FF[4]', ';B[aa', '(;FF[4]', ';B[bb]'], ['0-1', '2-3']));

  it("keeps to the client's limit, the outermost first", () => {
    const game = ['(;', '(;B[aa]', ')', '(;B[bb]', '))'];
    return check([...game, ...game, ...game, ...game], ['0-4', '1-2', '5-9', '10-14', '15-19']);
  });
});

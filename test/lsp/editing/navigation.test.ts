import assert from 'node:assert/strict';
import { useServer } from '../../support/lsp';
import { textAt, withRanges } from './support';

describe('navigation', () => {
  const server = useServer();

  describe('by selection ranges', () => {
    async function selectionsAt(marked) {
      const document = await server.open(marked);
      const texts = [];
      const [innermost] = await document.request('textDocument/selectionRange', { positions: document.marks });
      for (let step = innermost; step; step = step.parent) texts.push(textAt(document, step.range));
      return texts;
    }
    const check = async (marked, expected) => assert.deepEqual(await selectionsAt(marked), expected);

    it('grows from a value to its game', () =>
      check('(;FF[4]) (;(;B[aa])(;B[bb]LB[cc:o|ne][dd:x];W[ee]))', [
        'one',
        'cc:one',
        '[cc:one]',
        'LB[cc:one][dd:x]',
        ';B[bb]LB[cc:one][dd:x]',
        '(;B[bb]LB[cc:one][dd:x];W[ee])',
        '(;(;B[aa])(;B[bb]LB[cc:one][dd:x];W[ee]))',
      ]));

    it('works in white space, in broken text and in none', async () => {
      await check('(;B[aa] | ;W[bb])', ['(;B[aa]  ;W[bb])']);
      await check('(;B[a|a;W[bb]', ['aa', '[aa', 'B[aa', ';B[aa', '(;B[aa;W[bb]']);
      await check('|', ['']);
    });

    it('is bounded in a deep tree', async () =>
      assert.equal((await selectionsAt(`(;${'(;B[aa])(;B[bb]'.repeat(5000)};|W[]${')'.repeat(5001)}`)).length, 33));
  });

  describe('by highlights', () => {
    async function check(marked, expected) {
      const document = await server.open(marked);
      const highlights = await document.request('textDocument/documentHighlight');
      assert.equal(
        withRanges(
          document,
          highlights.map(({ range }) => range),
        ),
        expected,
      );
      return highlights;
    }

    it('finds the point above and below, on the current line alone', () =>
      check(
        '(;AB[aa:cc](;W[dd]TR[bb])(;W[ee]LB[b|b:bb]C[bb](;B[bb]AR[aa:bb])(;W[bb])))(;B[bb])',
        '(;AB[«aa:cc»](;W[dd]TR[bb])(;W[ee]LB[«bb»:bb]C[bb](;B[«bb»]AR[aa:«bb»])(;W[bb])))(;B[bb])',
      ));

    it('tells what changes the board from markup, in broken text too', async () => {
      const highlights = await check('(;B[pd|;W[dd]TR[Q16]', '(;B[«pd»;W[dd]TR[«Q16»]');
      assert.deepEqual(
        highlights.map(({ kind }) => kind),
        [3, 2],
      );
    });

    it('takes the nearer corner of a rectangle', () =>
      check('(;B[aa];W[cc]TR[aa:c|c])', '(;B[aa];W[«cc»]TR[«aa:cc»])'));

    it('follows a square in chess', () =>
      check('(;GM[3];W[e2-e|4];B[a7-a6];W[e4-e5])', '(;GM[3];W[e2«-e4»];B[a7-a6];W[«e4»-e5])'));

    it('finds nothing for a pass or a text', async () => {
      await check('(;B[|];W[])', '(;B[];W[])');
      await check('(;B[aa]C[a|a])', '(;B[aa]C[aa])');
    });
  });

  describe('to a definition', () => {
    async function check(marked, expected) {
      const document = await server.open(marked);
      const location = await document.request('textDocument/definition');
      assert.equal(withRanges(document, location ? [location.range] : []), expected);
    }

    it('leads from a mark to the move or setup of its stone', async () => {
      await check('(;B[aa])(;(;B[aa])(;W[aa];B[bb]TR[a|a]))', '(;B[aa])(;(;B[aa])(;W[«aa»];B[bb]TR[aa]))');
      await check('(;GM[3]AW[Qe4];TR[e|4])', '(;GM[3]AW[«Qe4»];TR[e4])');
      await check('(;AB[aa:cc];W[dd]LB[|bb:x]', '(;AB[«aa:cc»];W[dd]LB[bb:x]');
    });

    it('leads to the latest stone on the point, and nowhere once it is captured', async () => {
      await check('(;B[aa];W[ab];W[ba];W[aa]CR[a|a])', '(;B[aa];W[ab];W[ba];W[«aa»]CR[aa])');
      await check('(;B[aa];W[ab];W[ba]CR[a|a])', '(;B[aa];W[ab];W[ba]CR[aa])');
    });

    it('leads from a move or AE to the stone that it replaces', async () => {
      await check('(;B[aa];W[a|a])', '(;B[«aa»];W[aa])');
      await check('(;B[aa];AE[a|a])', '(;B[«aa»];AE[aa])');
      await check('(;B[a|a])', '(;B[«aa»])');
    });

    it("leads from a chess move to the piece's last move", () =>
      check('(;GM[3];W[e2-e4];B[a7-a6];W[|e4-e5])', '(;GM[3];W[«e2-e4»];B[a7-a6];W[e4-e5])'));
  });

  describe('by move number', () => {
    const text = '(;B[aa])\n(;PB[One]PW[Two];B[aa](;W[bb];B[cc];W[dd])(;W|[ee];B[ff]))';

    it('tells the game and the move', async () => {
      assert.deepEqual(await (await server.open(text)).request('sgf/moveStatus'), {
        game: 2,
        gameCount: 2,
        title: 'One vs Two',
        moveNumber: 2,
        lastMoveNumber: 3,
        onMainLine: false,
      });
      assert.equal(await (await server.open('|')).request('sgf/moveStatus'), null);
    });

    it('finds a move of the current line', async () => {
      const document = await server.open(text);
      const textAtMove = async (moveNumber) => {
        const position = await document.request('sgf/findMove', { moveNumber });
        return position && document.text().slice(document.lines.offsetAt(position)).slice(0, 5);
      };
      assert.deepEqual(await Promise.all([0, 1, 3, 4].map(textAtMove)), ['PB[On', 'B[aa]', 'B[ff]', null]);
    });
  });
});

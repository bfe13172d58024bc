import assert from 'node:assert/strict';
import { makeDate } from '../../../server/src/core/edits/new-game';
import { useServer } from '../../support/lsp';

describe('completion', () => {
  const server = useServer({
    capabilities: { textDocument: { completion: { completionItem: { snippetSupport: true } } } },
  });
  const plainServer = useServer();

  async function complete(marked, from = server) {
    const document = await from.open(marked);
    const { items, isIncomplete } = await document.request('textDocument/completion');
    return { document, items, isIncomplete, labels: items.map(({ label }) => label) };
  }

  /** `offered` and `withheld` are labels with spaces between them. */
  async function checkLabels(marked, offered, withheld) {
    const { labels } = await complete(marked);
    assert.deepEqual(
      `${offered} ${withheld}`
        .split(' ')
        .filter((label) => labels.includes(label))
        .join(' '),
      offered,
      marked,
    );
  }

  async function check(marked, label, expected, from = server) {
    const { document, items, labels } = await complete(marked, from);
    assert.ok(labels.includes(label), `${marked} offers ${labels}`);
    assert.equal(document.apply([items[labels.indexOf(label)].textEdit]), expected);
  }

  const checkNothing = async (marked) => assert.deepEqual((await complete(marked)).labels, [], marked);

  it('ranks first what is complete as typed', async () => {
    for (const marked of ['KM[7|]', 'KM[6|]', 'KM[0|]', 'RE[B+|]', 'GM[2|]', 'SZ[9|]', 'B|', 'C|', 'N|']) {
      const { items } = await complete(`(;${marked})`);
      const [first] = items.toSorted((a, b) => a.sortText.localeCompare(b.sortText));
      assert.equal(first.label, /([^[]*)\|/.exec(marked)![1]);
    }
  });

  describe('of properties', () => {
    it('offers root properties in the root alone, and none twice', async () => {
      await checkLabels('(;FF[4]PB[Black]|;B[aa])', 'SZ KM PW AB C', 'FF PB');
      await checkLabels('(;FF[4]PB[Black];|)', 'B W AB C TR', 'SZ KM PW');
    });

    it('offers game-info where no line would then have it twice', async () => {
      await checkLabels('(;FF[4](;PB[Black])(;|))', 'PB', 'SZ');
      await checkLabels('(;FF[4]|(;B[aa])(;PB[Black]))', 'SZ', 'PB');
    });

    it('keeps moves and setup apart, and annotations with their moves', async () => {
      await checkLabels('(;FF[4];B[aa]|)', 'TE BL C', 'B W AB PL');
      await checkLabels('(;FF[4];AB[aa]|)', 'AW PL', 'B W BL TE');
      await checkLabels('(;FF[4];B[aa]TE[1]GB[1]|)', 'HO', 'BM IT GW UC');
    });

    it('follows the FF and the game of each game of a collection', async () => {
      await checkLabels('(;FF[4])(;FF[3]|)', 'TR LT', 'SQ AP L');
      await checkLabels('(;FF[3])(;|)', 'SQ AP', 'LT L');
      await checkLabels('(;GM[1])(;GM[6]|)', 'CV DI', 'KM TB');
    });

    it('puts the side to move first, and documents each property', async () => {
      const { items } = await complete('(;FF[4];B[aa];|)');
      const [first] = items.toSorted((a, b) => a.sortText.localeCompare(b.sortText));
      assert.deepEqual([first.label, first.detail], ['W', 'White move']);
      assert.match(first.documentation, /Plays a move for White[^]*Move/);
    });

    it('replaces what is typed, and adds the brackets that are due', async () => {
      await check('(;FF[4]kom|;B[aa])', 'KM', '(;FF[4]KM[$1];B[aa])');
      await check('(;FF[4];B[aa]I|)', 'IT', '(;FF[4];B[aa]IT[])');
      await check('(;FF[4]PB|[Black])', 'PW', '(;FF[4]PW[Black])');
      await check('(;FF[4]P|C[A comment])', 'PW', '(;FF[4]PW[$1]C[A comment])');
      await check('(;FF[4]K|)', 'KM', '(;FF[4]KM)', plainServer);
    });

    it('works in a game that is being typed', async () => {
      await check('(;|', 'GM', '(;GM[$1]');
      await check('(;C[Hello]S|', 'SZ', '(;C[Hello]SZ[$1]');
      await checkLabels('(;FF[4];B[aa;W[bb]T|\n(;FF[4])', 'TE TR', 'SZ');
    });

    it('stays out of texts and from between variations', async () => {
      await checkNothing('(;C[one;|])');
      await checkNothing('(;C[a \\]|b])');
      await checkNothing('(;(;B[aa])|(;B[bb]))');
    });

    it('offers a new game where one may start', async () => {
      const root = `(;FF[4]GM[1]CA[UTF-8]SZ[19]\nDT[${makeDate(new Date())}]\nKM[6.5]\n)\n`;
      await check('|', 'New game', root);
      await check('(;B[aa])\nne|', 'New game', `(;B[aa])\n${root}`);
    });
  });

  describe('of values', () => {
    it('offers the usual ones', async () => {
      await check('(;RU[Ja|pan])', 'Japanese', '(;RU[Japanese])');
      await check('(;RE[|])', 'W+R', '(;RE[W+R])');
      await check('(;GM[|])', '3', '(;GM[3])');
      await check('(;SZ[1|])', '13', '(;SZ[13])');
      await check('(;CA[|])', 'UTF-8', '(;CA[UTF-8])');
      await check('(;PL[|])', 'W', '(;PL[W])');
      await check('(;B[aa]TE[|])', '2', '(;B[aa]TE[2])');
      await check('(;DT[|])', makeDate(new Date()), `(;DT[${makeDate(new Date())}])`);
      await checkLabels('(;GM[3]SZ[|])', '8', '19');
    });

    it('says what each means', async () => {
      const meaning = async (marked, label) =>
        (await complete(marked)).items.find((item) => item.label === label).detail;
      assert.equal(await meaning('(;GM[|])', '3'), 'Chess');
      assert.match(await meaning('(;RE[|])', 'B+R'), /Black.*resignation/);
      assert.match(await meaning('(;RU[|])', 'AGA'), /area scoring/);
    });

    it('closes a bracket that is open, and takes nothing that follows', async () => {
      await check('(;RU[J|\nKM[6.5])', 'Japanese', '(;RU[Japanese$0]\nKM[6.5])');
      await check('(;SZ[|;B[aa])', '9', '(;SZ[9$0];B[aa])');
      await check('(;PL[|', 'B', '(;PL[B]', plainServer);
    });
  });

  describe('of points', () => {
    it('turns a coordinate into the point, on the board of its game', async () => {
      await check('(;B[Q16|])', 'pd', '(;B[pd])');
      await check('(;SZ[19])(;SZ[9];B[c3|])', 'cg', '(;SZ[19])(;SZ[9];B[cg])');
      await check('(;B[Q16|;W[dd])', 'pd', '(;B[pd$0];W[dd])');
      await check('(;B[pass|])', 'pass', '(;B[])');
    });

    it('does so in lists and in either half of a value', async () => {
      await check('(;AB[aa][D4|])', 'dp', '(;AB[aa][dp])');
      await check('(;LB[D4|:x])', 'dp', '(;LB[dp:x])');
      await check('(;AR[aa:D4|])', 'dp', '(;AR[aa:dp])');
      await check('(;TR[aa:D4|])', 'dp', '(;TR[aa:dp])');
    });

    it('offers what the next digit could make of it, so that the list need not be fetched again', async () => {
      const { items, isIncomplete } = await complete('(;SZ[13];B[D1|])');
      assert.deepEqual(
        items.map(({ filterText, label }) => `${filterText} ${label}`),
        ['D1 dm', 'D10 dd', 'D11 dc', 'D12 db', 'D13 da'],
      );
      assert.deepEqual([isIncomplete, (await complete('(;B[D|])')).isIncomplete], [false, true]);
    });

    it('stays quiet for a point in SGF form, one off the board, and a label', async () => {
      for (const marked of ['(;B[|])', '(;B[pd|])', '(;SZ[9];B[Q16|])', '(;LB[aa:D4|])']) await checkNothing(marked);
    });

    it('offers the legal moves of chess', async () => {
      assert.deepEqual((await complete('(;GM[3];W[e2-e4];B[g8|])')).labels.sort(), ['g8-f6', 'g8-h6']);
      assert.deepEqual((await complete('(;GM[3];W[Nf|])')).labels, ['g1-f3']);
      await check('(;GM[3];W[Nf3|])', 'g1-f3', '(;GM[3];W[g1-f3])');
    });
  });
});

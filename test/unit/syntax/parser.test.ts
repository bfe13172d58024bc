import { parse } from '@sabaki/sgf';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseRecord, streamRecords } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { collectionTexts, SEEDED } from '../../support/games';
import { mapNodes } from '../../support/reading';

/** Each node as `parent:properties`, which is all that a reading consists of. */
const shapeOf = (text) =>
  mapNodes(text, ({ tree }, node) => {
    let shape = `${tree.parent(node)}:`;
    for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
      shape += tree.identifier(property);
      for (let value = tree.firstValue(property); value < tree.endValue(property); value++)
        shape += `[${tree.raw(value).replaceAll('\\]', ']')}]`;
    }
    return shape;
  });
const faultsOf = (text) => Array.from(streamRecords(text), ({ tree }) => tree.faults).flat();

/** Sabaki takes the escapes and soft line breaks out of every value, and makes each other line break `\n`. */
const unescaped = (raw) => raw.replace(/\\(?:\r\n?|\n\r?|([^]))/g, '$1').replaceAll('\r\n', '\n');
const asSabakiNode = (tree, node) => ({
  data: Object.fromEntries(
    tree
      .propertyIds(node)
      .map((property) => [
        tree.identifier(property),
        tree.valueIds(property).map((value) => unescaped(tree.raw(value))),
      ]),
  ),
  children: tree.children(node).map((child) => asSabakiNode(tree, child)),
});

/** `marked` has one fault, which starts at the `|`. It is read as `meant`, and repaired to that. */
function check(marked, kind, meant) {
  const text = marked.replace('|', '');
  const faults = faultsOf(text);
  assert.deepEqual(
    faults.map((fault) => [fault.kind, fault.start]),
    [[kind, marked.indexOf('|')]],
  );
  assert.equal(applyEdits(text, faults[0].repair), meant);
  assert.deepEqual(faultsOf(meant), []);
  assert.deepEqual(shapeOf(text), shapeOf(meant));
}

describe('parser', () => {
  it('numbers nodes in file order and links them', () => {
    const { tree } = parseRecord('(;SZ[9];B[aa](;W[bb];B[cc])(;W[dd])(;W[ee]))');
    assert.deepEqual(tree.children(1), [2, 4, 5]);
    assert.deepEqual(tree.pathTo(3), [0, 1, 2, 3]);
    assert.equal(tree.lineEnd(0), 3);
    assert.equal(tree.slice(tree.variationSpan(tree.variationOf(3))), '(;W[bb];B[cc])');
  });

  it('takes white space between any tokens, and old identifiers', () => {
    assert.deepEqual(shapeOf(' (\n; AddBlack\t[aa]\r\n[bb] C [ ;(x) \\]] ( ;\v) )\n(;)'), [
      ['-1:AB[aa][bb]C[ ;(x) ]]', '0:'],
      ['-1:'],
    ]);
  });

  it('reads what @sabaki/sgf reads in valid files, and finds no fault', () => {
    fc.assert(
      fc.property(collectionTexts, (text) => {
        const theirs = (node) => ({ data: node.data, children: node.children.map(theirs) });
        assert.deepEqual(
          [...streamRecords(text)].map(({ tree }) => asSabakiNode(tree, 0)),
          parse(text).map(theirs),
        );
        assert.deepEqual(faultsOf(text), []);
      }),
      SEEDED,
    );
  });

  for (const legal of [
    '(;C[cc;B[gg])',
    '(;FF[4](;PB[A];B[aa])(;PB[B];B[bb]))',
    '(;FF[4](;SZ[9];B[aa])(;SZ[9];B[bb]))',
    '(;FF[4])(;B[aa])(;B[bb])',
    '(;TM[3h [each\\]];B[aa])',
    '(;TM[10:00(5x1:00)];B[aa])',
    '(;C[x] Black [cc])',
    '(;PB[A](;RE[B+R];B[aa](;RE[W+R](;GN[x]))))',
    '(;ZZ[a][;B[aa])',
    '(;SZ[52]AB[aa][AB][Bc])',
    '(;C[see ;B[aa];W[bb]C[ and so on])',
    '\ufeff(;B[aa])',
  ]) {
    it(`finds no fault in ${legal}`, () => assert.deepEqual(faultsOf(legal), []));
  }

  it('streams games that later parsing leaves as they are', () => {
    const games = ['(;SZ[9];B[aa](;W[bb])(;W[cc]))', `(;SZ[7]${'(;B[dd])'.repeat(3000)})`, '(;SZ[5]AB[aa][bb])'];
    const kept = [...streamRecords(games.join(''))];
    parseRecord(`(${';B[ee]'.repeat(5000)})`);
    assert.deepEqual(
      kept.map(({ tree }) => [tree.slice(tree), asSabakiNode(tree, 0)]),
      games.map((game) => [game, asSabakiNode(parseRecord(game).tree, 0)]),
    );
  });

  it('finds the node of a cursor', () => {
    const text = '(;SZ[9];B[aa]  (;W[bb])\n\n\n\n(;W[cc]))';
    const { tree } = parseRecord(text);
    assert.equal([...text].map((_, offset) => tree.nodeAt(offset)).join(''), '000000011111111122222222223333333333');
  });

  it('nests as deep as the file does', () => {
    const { tree } = parseRecord('(;B[aa]'.repeat(200_000) + ')'.repeat(200_000));
    assert.deepEqual([tree.nodeCount, tree.parent(199_999), tree.faults], [200_000, 199_998, []]);
  });

  describe('recovers from', () => {
    // prettier-ignore
    const CASES = [
      ['a lost ] of a move', '(;W|[cc;B[gg])', 'missing-close-bracket', '(;W[cc];B[gg])'],
      ['a lost ] in a list', '(;AB|[aa[bb])', 'missing-close-bracket', '(;AB[aa][bb])'],
      ['a lost ] before a property', '(;SZ|[19KM[6.5])', 'missing-close-bracket', '(;SZ[19]KM[6.5])'],
      ['a lost ] before a variation', '(;B|[aa\n(;W[bb])(;W[cc]))', 'missing-close-bracket', '(;B[aa]\n(;W[bb])(;W[cc]))'],
      ['a lost ] before a long name', '(;SiZe|[9\nPlayerBlack[A])', 'missing-close-bracket', '(;SiZe[9]\nPlayerBlack[A])'],
      ['a lost ] at the end', '(;B|[aa)\n', 'missing-close-bracket', '(;B[aa])\n'],
      ['a lost ] of a text that swallows a (', '(;B[aa]C|[hi(;W[bb])(;W[cc]))', 'missing-close-bracket', '(;B[aa]C[hi](;W[bb])(;W[cc]))'],
      ['a file cut off in a text', '(;B[aa](;C|[never clo', 'missing-close-bracket', '(;B[aa](;C[never clo]))'],
      ['a lost [', '(;|Bpd];W[dp])', 'missing-open-bracket', '(;B[pd];W[dp])'],
      ['a stray ]', '(;B[aa]|];W[bb])', 'unexpected-text', '(;B[aa];W[bb])'],
      ['a stray ] after a text', '(;C[hi]|];W[bb])', 'unexpected-text', '(;C[hi];W[bb])'],
      ['a stray ] in the next game', '(;C[a])(;|])', 'unexpected-text', '(;C[a])(;)'],
      ['a bare ] in a name', '(;PB[A[2k|]];B[ee])', 'unescaped-bracket', '(;PB[A[2k\\]];B[ee])'],
      ['bare ] in chat', '(;C[Al [2k|]: hi (again); ok\nBo [1d]: yo];B[ee])', 'unescaped-bracket', '(;C[Al [2k\\]: hi (again); ok\nBo [1d\\]: yo];B[ee])'],
      ['a bare ] before a )', '(;C[(see [1|]) now];B[ee])', 'unescaped-bracket', '(;C[(see [1\\]) now];B[ee])'],
      ['junk between a text and a long identifier', '(;C[hi]|,SBKV[50];W[bb])', 'unexpected-text', '(;C[hi]SBKV[50];W[bb])'],
      ['junk after a text', '(;C[hi]|?!;W[bb])', 'unexpected-text', '(;C[hi];W[bb])'],
      ['words outside brackets', '(;B[aa]|good move 1!;W[bb])', 'unexpected-text', '(;B[aa];W[bb])'],
      ['a comma in a list', '(;AB[aa]|,[bb])', 'unexpected-text', '(;AB[aa][bb])'],
      ['a half-typed node', '(;B[aa];|W;B[cc])', 'missing-value', '(;B[aa];;B[cc])'],
      ['a value with no identifier', '(;B[aa];|[bb][cc];W[dd])', 'missing-identifier', '(;B[aa];;W[dd])'],
      ['a lost first ;', '(|B[aa];W[bb])', 'missing-semicolon', '(;B[aa];W[bb])'],
      ['a lost ; between moves', '(;B[aa]C[x]|W[bb]C[y])', 'missing-semicolon', '(;B[aa]C[x];W[bb]C[y])'],
      ['a lost ; in a variation', '(;B[aa](;W[bb])(|W[cc]))', 'missing-semicolon', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a lost first (', '|;SZ[9];B[aa])', 'missing-open-paren', '(;SZ[9];B[aa])'],
      ['moves with no parentheses', '|;B[aa];W[bb]\n', 'missing-open-paren', '(;B[aa];W[bb])\n'],
      ['a lost last )', '(;B[aa](;W[bb])(;W[cc]|)\n', 'missing-close-paren', '(;B[aa](;W[bb])(;W[cc]))\n'],
      ['a lost ) after an odd line', '(;B[aa](;W[bb|](;W[cc]))', 'missing-close-paren', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a lost ) after an even line', '(;B[aa](;W[bb];B[dd|](;W[cc])(;W[ee]))', 'missing-close-paren', '(;B[aa](;W[bb];B[dd])(;W[cc])(;W[ee]))'],
      ['a lost ) between games', '(;SZ[9];B[aa|]\n(;SZ[9];B[bb])(;SZ[9])', 'missing-close-paren', '(;SZ[9];B[aa])\n(;SZ[9];B[bb])(;SZ[9])'],
      ['a lost ) between games with only game-info', '(;PB[A];B[aa|]\n(;PB[B];B[bb])', 'missing-close-paren', '(;PB[A];B[aa])\n(;PB[B];B[bb])'],
      ['a stray ) in the main line', '(;B[aa]|);W[bb];B[cc])', 'stray-close-paren', '(;B[aa];W[bb];B[cc])'],
      ['a stray ) in a variation', '(;B[aa](;W[bb]|);B[cc])(;W[dd]))', 'stray-close-paren', '(;B[aa](;W[bb];B[cc])(;W[dd]))'],
      ['a stray ) between variations', '(;SZ[9];B[aa](;W[bb])|)(;W[dd]))', 'stray-close-paren', '(;SZ[9];B[aa](;W[bb])(;W[dd]))'],
      ['a stray ) between inner variations', '(;SZ[9](;B[aa](;W[bb])|)(;W[dd]))(;B[cc]))', 'stray-close-paren', '(;SZ[9](;B[aa](;W[bb])(;W[dd]))(;B[cc]))'],
      ['a stray ) at the end', '(;B[aa])|)\n', 'stray-close-paren', '(;B[aa])\n'],
      ['a move typed after the last )', '(;B[aa]|);W[bb]', 'stray-close-paren', '(;B[aa];W[bb])'],
      ['a lost ( of a variation', '(;B[aa](;W[bb])|;W[cc]))', 'node-after-variation', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a line that goes on after its variations', '(;B[aa](;W[bb])(;W[cc])|;W[dd];B[ee])', 'node-after-variation', '(;B[aa](;W[bb])(;W[cc])(;W[dd];B[ee]))'],
      ['a stray (', '(;FF[4]|((;B[pd]))', 'stray-open-paren', '(;FF[4](;B[pd]))'],
      ['an empty variation', '(;B[pd]|();W[dd])', 'empty-variation', '(;B[pd];W[dd])'],
      ['a lost ] of a text before a list', '(;C|[Black to live\nAB[cc][dd];B[ee])', 'missing-close-bracket', '(;C[Black to live]\nAB[cc][dd];B[ee])'],
      ['a lost ] of a pass', '(;B|[BL[10])', 'missing-close-bracket', '(;B[]BL[10])'],
      ['a lost ] of a last text that ends in )', '(;C|[see (a))\n', 'missing-close-bracket', '(;C[see (a)])\n'],
      ['a bare ] before ) and a line break', '(;C[(see [1|])\nmore];B[ee])', 'unescaped-bracket', '(;C[(see [1\\])\nmore];B[ee])'],
      ['bare ] around what looks like a move', '(;C[a[1|] and W[dd] is bad];B[ee])', 'unescaped-bracket', '(;C[a[1\\] and W[dd\\] is bad];B[ee])'],
      ['a stray ( in the root', '(;GM[1]PB[A]|(PW[B];B[cc])', 'stray-open-paren', '(;GM[1]PB[A]PW[B];B[cc])'],
      ['a stray ) in a list', '(;AB[aa]|)[bb];W[cc])', 'stray-close-paren', '(;AB[aa][bb];W[cc])'],
      ['a stray ) before a long name', '(;SiZe[9]|)\nPlayerBlack[A];B[cc])', 'stray-close-paren', '(;SiZe[9]\nPlayerBlack[A];B[cc])'],
      ['a lost first ; before a long name', '(|Black[cc];White[dd])', 'missing-semicolon', '(;Black[cc];White[dd])'],
      ['a file cut off in a variation', '(;B[aa](;W[bb];B[cc](;W[dd];B[ee|]', 'missing-close-paren', '(;B[aa](;W[bb];B[cc](;W[dd];B[ee])))'],
      ['a lost ) that only the rules can place', '(;SZ[9](;B[aa];W[bb|](;B[cc];W[bb])(;B[dd])(;B[ee]))', 'missing-close-paren', '(;SZ[9](;B[aa];W[bb])(;B[cc];W[bb])(;B[dd])(;B[ee]))'],
      ['a lost [ after a text', '(;CA[UTF-8]|SZ9];B[aa])', 'missing-open-bracket', '(;CA[UTF-8]SZ[9];B[aa])'],
      ['a lost [ of a move after a comment', '(;C[hi];\n|Bpd];W[dp])', 'missing-open-bracket', '(;C[hi];\nB[pd];W[dp])'],
      ['a lost [ of a name after a name', '(;PB[Ann]\n|PWBob];B[aa])', 'missing-open-bracket', '(;PB[Ann]\nPW[Bob];B[aa])'],
      ['a lost [ of a comment that starts like CA', '(;FF[4];B[aa]|CA good move (yes)];W[bb])', 'missing-open-bracket', '(;FF[4];B[aa]C[A good move (yes)];W[bb])'],
      ['a lost [ in a list', '(;AB[aa]|bb][cc])', 'missing-open-bracket', '(;AB[aa][bb][cc])'],
      ['a lost [ among labels', '(;LB[aa:1]|bb:2])', 'missing-open-bracket', '(;LB[aa:1][bb:2])'],
      ['a stray [ before a node', '(;B[aa]|[;W[bb])', 'stray-bracket', '(;B[aa];W[bb])'],
      ['a stray [ after a comment', '(;C[hi]|[\n;B[aa])', 'stray-bracket', '(;C[hi]\n;B[aa])'],
      ['a stray [ before a property', '(;AB[aa]|[AW[bb])', 'stray-bracket', '(;AB[aa]AW[bb])'],
      ['a stray [ at the end', '(;B[aa]|[)\n', 'stray-bracket', '(;B[aa])\n'],
      ['a stray ] after the first (', '(|];SZ[9];B[aa])', 'unexpected-text', '(;SZ[9];B[aa])'],
      ['a stray ] after a text and a ;', '(;C[hi];|]C[ho])', 'unexpected-text', '(;C[hi];C[ho])'],
      ['a stray ] after a text and a (', '(;C[hi](|];B[aa])(;B[bb]))', 'unexpected-text', '(;C[hi](;B[aa])(;B[bb]))'],
      ['a stray ] after a text and its game', '(;C[hi])|]\n', 'text-outside-game', '(;C[hi])'],
      ['a stray ; in a list', '(;AB[aa]|;[bb];W[cc])', 'stray-semicolon', '(;AB[aa][bb];W[cc])'],
      ['a stray ) after the first (', '(|);SZ[9];B[aa])', 'unexpected-text', '(;SZ[9];B[aa])'],
      ['a stray ) after a later (', '(;B[aa](|);W[bb])(;W[cc]))', 'unexpected-text', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a stray ( before a )', '(;B[aa](;W[bb]|()(;W[cc]))', 'stray-open-paren', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a stray ( in a long line', '(;B[aa]|(;W[bb];B[cc];W[dd];B[ee];W[ff];B[gg])', 'stray-open-paren', '(;B[aa];W[bb];B[cc];W[dd];B[ee];W[ff];B[gg])'],
      ['a lost last ) where every move is nested', '(;SZ[9](;B[aa](;W[bb](;B[cc]))|)', 'missing-close-paren', '(;SZ[9](;B[aa](;W[bb](;B[cc]))))'],
      ['a lost ( of a first variation', '(;SZ[9];B[aa]\n|;W[bb];B[cc];W[dd])\n(;W[ee]))', 'missing-open-paren', '(;SZ[9];B[aa]\n(;W[bb];B[cc];W[dd])\n(;W[ee]))'],
      ['a lost ( of a game after one with a bare root', '(;SZ[9])(;C[x])\n|;SZ[9];B[aa])', 'missing-open-paren', '(;SZ[9])(;C[x])\n(;SZ[9];B[aa])'],
      ['words in parentheses', '(;B[aa]|bad (really);W[bb])', 'unexpected-text', '(;B[aa];W[bb])'],
      ['a bare ] before an escaped property', '(;C[so :|] as in FF[3\\] files];B[ee])', 'unescaped-bracket', '(;C[so :\\] as in FF[3\\] files];B[ee])'],
      ['a bare ] before a sentence', '(;C[so :|]\nNow Black wins];B[ee])', 'unescaped-bracket', '(;C[so :\\]\nNow Black wins];B[ee])'],
      ['a lost ] of a text that ends in ), before a list', '(;C|[see (a)\n;AB[cc][dd])', 'missing-close-bracket', '(;C[see (a)]\n;AB[cc][dd])'],
      ['a footer with brackets after a comment', '(;C[end]) |thanks [1]', 'text-outside-game', '(;C[end]) '],
      ['a footer with a list', '(;B[aa])\n|(a) one\nb) two', 'text-outside-game', '(;B[aa])\n'],
      ['a bracket that closes around the game', '(;C[end])|"]', 'text-outside-game', '(;C[end])'],
      ['a bare ] in a time', '(;TM[3h [each|]];B[aa])', 'unescaped-bracket', '(;TM[3h [each\\]];B[aa])'],
      ['a bare ] before a coordinate', '(;C[so :|] L16];B[aa])', 'unescaped-bracket', '(;C[so :\\] L16];B[aa])'],
      ['a bare ] before a wink', '(;C[so :|] ;)];B[aa])', 'unescaped-bracket', '(;C[so :\\] ;)];B[aa])'],
      ['a bare ] before a last )', '(;C[so :|])];B[aa])', 'unescaped-bracket', '(;C[so :\\])];B[aa])'],
      ['a bare ] before a line of chat', '(;C[Al [2k|]: :]\nBo [3k]: yo];B[aa])', 'unescaped-bracket', '(;C[Al [2k\\]: :\\]\nBo [3k\\]: yo];B[aa])'],
      ['a stray ] after a text and its variation', '(;(;C[hi])|](;B[aa]))', 'unexpected-text', '(;(;C[hi])(;B[aa]))'],
      ['a stray ; between variations', '(;B[aa](;W[bb])|;(;W[cc]))', 'stray-semicolon', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a stray ; after the last variation', '(;B[aa](;W[bb])(;W[cc])|;)', 'stray-semicolon', '(;B[aa](;W[bb])(;W[cc]))'],
      ['a lost ) between problems with no root property', '(;AB[aa](;B[bb])(;B[cc]|)\n(;AB[dd];B[ee])\n(;AB[ff])', 'missing-close-paren', '(;AB[aa](;B[bb])(;B[cc]))\n(;AB[dd];B[ee])\n(;AB[ff])'],
      ['a lost ) between games of only moves', '(;B[aa];W[bb];B[cc|]\n(;B[dd];W[ee])', 'missing-close-paren', '(;B[aa];W[bb];B[cc])\n(;B[dd];W[ee])'],
      ['a file cut off after a ) of a text', '(;B[aa](;C|[see (a)', 'missing-close-bracket', '(;B[aa](;C[see (a)]))'],
      ['a header that looks like SGF', '|From: x (KGS [3k]) (;o) Re: [go]\n\n(;B[aa])', 'text-outside-game', '(;B[aa])'],
      ['text on the line of an empty root', '|Game: (;\n(;B[aa])(;B[bb]))', 'text-outside-game', '(;\n(;B[aa])(;B[bb]))'],
      ['a footer that looks like a property', '(;B[aa])\n|RE[B+R] said the referee', 'text-outside-game', '(;B[aa])\n'],
      ['a mail header', '|Subject: a game (fun) (;-)\n\n(;B[aa])', 'text-outside-game', '(;B[aa])'],
      ['a signature', '(;C[hi])\n|-- [1]\n(;B[aa])', 'text-outside-game', '(;C[hi])\n(;B[aa])'],
    ];
    for (const [name, marked, kind, meant] of CASES) it(name, () => check(marked, kind, meant));
  });
});

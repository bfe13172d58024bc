import assert from 'node:assert/strict';
import { renderAscii } from '../../../server/src/core/diagram/ascii';
import { gameNumbered, select } from '../../../server/src/core/diagram/compose';
import { renderSensei } from '../../../server/src/core/diagram/sensei';
import { diagramOf, ko, lines } from './support';

describe('ASCII diagrams', () => {
  function check(text, view, expected) {
    const { scene, options } = diagramOf(text, view);
    assert.equal(renderAscii(scene, options), lines(expected));
  }

  it('shows the last move, and lists the markup that has no room', () =>
    check(
      '(;SZ[4:2];W[aa];B[db]LB[ba:a][ca:X][aa:long\x1b]TR[aa]AR[aa:ab])',
      {},
      `
      |   A B C D
      | 2 O a . . 2
      | 1 . . .(X)1
      |   A B C D
      | Triangles: A2
      | Labels: C2 "X", A2 "long\ufffd"
      | Lines: A2->A1
      |`,
    ));

  it('keeps the colour of numbered stones', () =>
    check(
      ko(),
      { range: {}, crop: 'aa:dc' },
      `
      |    A  B  C  D
      | 5  .  X  O  . 5
      | 4  X O1 X2  O 4
      | 3  .  X  O  . 3
      |    A  B  C  D
      | Moves 1–5
      | 4 passes, 5 at 1
      |`,
    ));

  it('lines up columns of two letters', () =>
    check(
      '(;SZ[27:1];B[za])',
      { crop: 'ya:Aa' },
      `
      |    Z AA AB
      | 1  . (X) . 1
      |    Z AA AB
      |`,
    ));

  it('draws chess', () =>
    check(
      '(;GM[3];W[e2e4])',
      { crop: 'd1:f4' },
      `
      |   d e f
      | 4 .(P). 4
      | 3 . . . 3
      | 2 P . P 2
      | 1 Q K B 1
      |   d e f
      |`,
    ));
});

describe("Sensei's Library diagrams", () => {
  const draw = (text, view = {}) => renderSensei(select(gameNumbered(text), view), view);

  it('has a symbol for each mark', () =>
    assert.equal(
      draw('(;SZ[5]AB[aa:da]AW[ab:db]CR[aa:ac]SQ[ba:bc]TR[ca:cc]MA[da:dc]LB[ad:a][bd:B][cd:12]AR[ae:ee]LN[ea:ed])'),
      lines(`
      | $$Bc5 12 is C2
      | $$ +-----------+
      | $$ | B # Y Z . |
      | $$ | W @ Q P . |
      | $$ | C S T M . |
      | $$ | a b . . . |
      | $$ | . . . . . |
      | $$ +-----------+
      | $$ {AR 1:5 5:5}
      | $$ {LN 5:1 5:4}
      |`),
    ));

  it('draws only the edges that show', () =>
    assert.equal(
      draw('(;VW[pa:sd];B[qc])'),
      lines(`
      | $$Wc
      | $$ --------+
      | $$ . . . . |
      | $$ . . . . |
      | $$ . B . . |
      | $$ , . . . |
      |`),
    ));

  it('starts a new diagram after ten moves, and where the colours do not alternate', () => {
    const moves = [...'abcdefghijkl'].map((column, index) => `;${'BW'[index % 2]}[${column}a]`).join('');
    const diagrams = draw(`(;${moves};W[ma])`, { range: {}, crop: 'aa:mb' }).split('\n\n');
    assert.deepEqual(
      diagrams.map((diagram) => [0, 2].map((line) => diagram.split('\n')[line])),
      [
        ['$$Bc Moves 1–10', '$$ | 1 2 3 4 5 6 7 8 9 0 . . .'],
        ['$$Bcm11 Moves 11–12', '$$ | X O X O X O X O X O 1 2 .'],
        ['$$Wcm13 Move 13', '$$ | X O X O X O X O X O X O 1'],
      ],
    );
  });

  it('keeps a name out of the markup', () =>
    assert.equal(
      draw('(;SZ[2]FG[0:[/go\\] <b> %%% a\n$$ \x1b];B[aa])', { figure: 1 }).split('\n')[0],
      '$$Bc2 (/go) (b) % a $ \ufffd (1)',
    ));

  it('refuses chess, and endless games', () => {
    assert.throws(() => draw('(;GM[3])'), /for Go only/);
    assert.throws(() => draw(`(;${';B[];W[]'.repeat(501)})`, { range: {} }), /need 101 diagrams/);
  });
});

import assert from 'node:assert/strict';
import { decodeFile } from '../../../server/src/core/charset/file';
import { repairText } from '../../../server/src/core/checks/fix';
import { diagnosticsOf } from '../../support/reading';

/** The fixes turn the text into `fixed`, and a second run changes nothing. */
function check(text, fixed, unsafe = false) {
  assert.equal(repairText(text, { unsafe }).text, fixed);
  assert.equal(repairText(fixed, { unsafe }).text, fixed);
}
const checkUnsafe = (text, fixed = text) => check(text, fixed, true);

describe('safe fixes', () => {
  it('keep the line breaks at the edges of texts that they join', () => check('(;\rC[a][\nb])', '(;\rC[a\r\r\rb])'));

  it('are applied among mail headers', () => check('To: Ann\n(;PL[b])\n--', 'To: Ann\n(;PL[B])\n--'));

  for (const doubtful of [';B[aa]?!', ';B[aa;W[bb]', ';b[aa]', ';B[aa]C[good;W[cc];B[bb]', ';B[Q16]', ';B[zz]']) {
    it(`leave alone, and name, only the game with ${doubtful}`, () => {
      const text = `(;FF[4]PL[b])(;FF[4]PL[b]${doubtful})(;FF[4]PL[b])`;
      check(text, `(;FF[4]PL[B])(;FF[4]PL[b]${doubtful})(;FF[4]PL[B])`);
      assert.deepEqual(
        repairText(text).leftAlone.map(({ index }) => index),
        [1],
      );
      assert.ok(!diagnosticsOf(`(;PL[b]${doubtful})`).some(({ fixes }) => fixes?.some(({ safe }) => safe)));
    });
  }

  for (const text of ['(;;W[]W[cc])', '(;;W[cc][])', '(;;W[]W[])', '(;;B[aa]AW[bb])', '(;AP[a:1]AP[b:2])'])
    it(`do not choose what ${text} means`, () => check(text, text));
});

describe('unsafe fixes', () => {
  it('close a game that nests every move, however long', () => {
    const game = `(;SZ[9]${'(;B[](;W[]'.repeat(150)}${')'.repeat(300)}`;
    checkUnsafe(game, `${game})`);
  });

  it('close every game of a collection', () =>
    checkUnsafe('(;SZ[9];B[aa]\n'.repeat(300), '(;SZ[9];B[aa])\n'.repeat(300)));

  it('take no lower-case property for more of the text before it', () =>
    checkUnsafe('(;pb[Ann]pw[Bob] sz[9]ab[aa]c[hi]km[6.5])', '(;PB[Ann]PW[Bob] SZ[9]AB[aa]C[hi]KM[6.5])'));

  it('give a move its colour back', () => checkUnsafe('(;;B[aa];[bb];?[cc])', '(;;B[aa];W[bb];B[cc])'));

  it('keep a pass that shares its node', () => checkUnsafe('(;;W[]W[cc])', '(;;W[];W[cc])'));

  it('keep a pass, and the remark after it', () => checkUnsafe('(;;W[][score: W+2.5])', '(;;W[]C[score: W+2.5])'));

  for (const text of ['(;;B[aa][bb])', '(;;[bb];B[cc])', '(;SZ[9];B[jj];W[pp])'])
    it(`drop no move of ${text}`, () => checkUnsafe(text));

  it('keep the name of each program', () => checkUnsafe('(;AP[GNU Go:3.8]AP[foxwq:])'));

  it('respell no move of another game as Go', () => checkUnsafe('(;FF[4]EV[havannah.ch.1]SZ[10];W[h8];B[j10])'));

  it('cut no character in half', () => {
    const { text, facts } = decodeFile(Buffer.from('(;CA[ISO-8859-1];B[pd]C[\xa6]\xac\xb0];W[dd])', 'latin1'));
    const repair = repairText(text, { facts, unsafe: true });
    assert.deepEqual([repair.text, repair.leftAlone[0].doubt.code], [text, 'charset']);
  });
});

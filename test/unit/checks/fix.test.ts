import assert from 'node:assert/strict';
import { repairText } from '../../../server/src/core/checks/fix';

/** The fixes turn the text into `fixed`, and a second run changes nothing. */
function check(text, fixed, unsafe = false) {
  assert.equal(repairText(text, { unsafe }).text, fixed);
  assert.equal(repairText(fixed, { unsafe }).text, fixed);
}
const checkUntouched = (text) => check(text, text);

describe('safe fixes', () => {
  it('are applied around skipped text, and next to it', () => check('(;PL[b]?!;B[aa;Q)', '(;PL[B]?!;B[aa];Q)'));

  it('close a game that nests every move, however long', () => {
    const game = `(;SZ[9]${'(;B[](;W[]'.repeat(150)}${')'.repeat(300)}`;
    check(game, `${game})`);
  });

  it('remove a ( that changes no line of play', () => {
    const moves = ';B[aa];W[bb];B[cc];W[dd];B[ee];W[ff]';
    check(`(;SZ[9](${moves})`, `(;SZ[9]${moves})`);
  });

  it('close every game of a collection', () => check('(;SZ[9];B[aa]\n'.repeat(300), '(;SZ[9];B[aa])\n'.repeat(300)));

  it('keep the line breaks at the edges of texts that they join', () => check('(;\rC[a][\nb])', '(;\rC[a\r\r\rb])'));

  it('take no lower-case property for more of the text before it', () =>
    check('(;pb[Ann]pw[Bob] sz[9]ab[aa][bb]c[hi]km[6.5])', '(;PB[Ann]PW[Bob] SZ[9]AB[aa][bb]C[hi]KM[6.5])'));

  it('wait while the structure is a guess', () => checkUntouched('(;PL[b];B[aa](;W[bb];B[cc]);W[dd];B[cc]))'));

  it('wait while a lost ; touches skipped text', () => checkUntouched('(;PL[b];B[aa]?W[bb])'));

  it('wait while a text seems to have lost its bracket', () => checkUntouched('(;PL[b];B[aa]C[good;W[cc];B[bb])'));

  it('do not join skipped text to a property', () => {
    checkUntouched('(;AB[dd]B[cc] aa]AE[bb])');
  });

  it('do not move the end of a game', () => checkUntouched('(;B[aa]PL[B];;)(;;;;;;;B[))'));

  it('repair no syntax that the reading of an earlier game rests on', () => {
    checkUntouched('(;[x] (;FF[4];B[aa])(;FF[4](;KM[6];AB[aa[bb]))');
    check('(;PL[b])ZZ[(;B[aa]))', '(;PL[B])ZZ[(;B[aa]))');
  });
});

describe('all fixes', () => {
  it('return to a game whose reading a later fix has changed', () =>
    check('(;FF[4])GN[x])\n;B[aa))', '(;FF[4]GN[x])\n(;;B[aa])', true));
});

import assert from 'node:assert/strict';
import { checkText } from '../../../server/src/core/checks/check';

const codesOf = (text) => checkText(text).diagnostics.map(({ code }) => code);

describe('moves after one with no reading', () => {
  it('are not blamed for stones that it may have captured', () => {
    const capture = '(;SZ[9]AW[aa][ba][ca]AB[ab][bb][cb];B[?];W[ba];B[aa];W[ca])';
    assert.deepEqual(codesOf(capture), ['bad-point']);
  });

  it('are blamed for a stone that it cannot have captured', () => {
    assert.deepEqual(codesOf('(;SZ[9];B[zz];W[ee];B[ee])'), ['point-off-board', 'move-on-stone']);
  });

  it('are blamed for suicide, unless it may have left a group to capture', () => {
    assert.deepEqual(codesOf('(;SZ[9]AW[ab][ba];B[?];W[ee];B[aa])'), ['bad-point', 'suicide']);
    assert.deepEqual(codesOf('(;SZ[9]AW[ab][ba]AB[bb];B[?];W[ee];B[aa])'), ['bad-point']);
  });

  it('are judged as usual in another variation', () => {
    assert.deepEqual(codesOf('(;SZ[9]AW[ab][ba]AB[bb](;B[?];W[cc])(;B[aa]))'), ['bad-point', 'suicide']);
  });

  it('are not blamed in chess, where a piece may be elsewhere', () => {
    assert.deepEqual(codesOf('(;GM[3];W[?];B[e7-e5];W[f1-c4];B[b8-c6])'), ['bad-point']);
  });
});

describe('rules given in a variation', () => {
  const suicide = (rules) => `(;${rules};B[aa])`;
  const blamed = (...variations) => {
    const text = `(;SZ[9]AW[ab][ba];W[ee]${variations.join('')})`;
    const starts = checkText(text).diagnostics.flatMap(({ code, start }) => (code === 'suicide' ? start : []));
    return starts.map((start) => text.slice(0, start).split('(').length - 2).sort();
  };

  it('hold for that variation alone', () => {
    assert.deepEqual(blamed(suicide('RU[Japanese]'), suicide('RU[NZ]'), suicide('RU[Korean]')), [1, 3]);
    assert.deepEqual(blamed(suicide('RU[NZ]'), suicide('C[none]'), suicide('RU[New Zealand]')), [2]);
  });

  it('repeat no problem of the moves that the variations share', () =>
    assert.deepEqual(codesOf('(;SZ[9];B[aa];W[aa](;RU[NZ];B[bb])(;RU[AGA];B[cc]))'), ['move-on-stone']));
});

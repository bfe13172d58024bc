import assert from 'node:assert/strict';
import { checkText } from '../../../server/src/core/checks/check';

const codesOf = (text) => checkText(text).problems.map(({ code }) => code);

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

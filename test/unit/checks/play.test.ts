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

describe('illegal moves close together', () => {
  /** Legal moves on the two top lines, Black first. */
  const quiet = (count) =>
    Array.from({ length: count }, (_, at) => `;${'BW'[at % 2]}[${'abcdefghijklmnopqrs'[at >> 1]}${'ab'[at % 2]}]`).join(
      '',
    );

  it('are one problem, at the first, which counts the rest', () => {
    const text = '(;;B[pd];W[dp];B[dp];W[pd];B[pd];B[dp];W[dp])';
    const [only, ...others] = checkText(text).diagnostics;
    assert.deepEqual([only.code, only.start, others], ['move-on-stone', text.indexOf('B[dp]'), []]);
    assert.match(only.message, /^Black D4 is played on a stone.* 4 more illegal moves follow/);
  });

  it('are each reported if there are only two, or they are far apart', () => {
    assert.equal(codesOf('(;;B[pd];W[pd];B[pd])').length, 2);
    assert.equal(codesOf(`(;;B[pd];W[pd]${quiet(20)};B[pd];W[pd])`).length, 3);
    assert.equal(codesOf(`(;;B[pd];W[pd]${quiet(18)};B[pd];W[pd])`).length, 1);
  });

  it('are counted along a line, not across variations or setup', () => {
    assert.equal(codesOf('(;;B[pd];W[dp];B[dp](;W[pd])(;W[dp]))').length, 3);
    assert.equal(codesOf('(;;B[pd](;W[pd];B[pd];W[pd])(;W[dd];B[dd]))').length, 2);
    assert.deepEqual(codesOf('(;;B[pd];W[pd];B[pd](;W[aa])(;AW[dd];B[dd]))'), Array(3).fill('move-on-stone'));
  });

  it('do not start at a suicide, which may only be a matter of rules', () => {
    assert.deepEqual(codesOf('(;AW[ab][ba];B[aa];W[dd];B[aa];W[ee];B[aa])'), Array(3).fill('suicide'));
  });

  it('are one problem in chess too', () => {
    assert.deepEqual(codesOf('(;GM[3];W[e2-e5];B[a7-a3];W[h2-h6];B[b7-b3])'), ['illegal-move']);
  });
});

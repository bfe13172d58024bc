import assert from 'node:assert/strict';
import { readRange } from '../../../server/src/core/diagram/view';
import { diagramOf, ko } from './support';

describe('choosing moves', () => {
  const GAME = '(;SZ[9];B[aa];W[bb](;B[cc];W[dd])(;B[ee]))';
  const numbered = (text, view) => diagramOf(text, view).options.numbers.map(({ number }) => number);

  it('reads ranges', () => {
    assert.deepEqual(['1-50', '51-', '-9', '7', '2..3'].map(readRange).map(Object.values), [
      [1, 50],
      [51, undefined],
      [undefined, 9],
      [7, 7],
      [2, 3],
    ]);
    for (const text of ['', '-', '5-2', '1-2-3', 'x', '1.5']) assert.equal(readRange(text), undefined, text);
  });

  it('follows the main line, and stops at its end', () => {
    assert.equal(diagramOf(GAME).scene.moveNumber, 4);
    assert.equal(diagramOf(GAME, { move: 0 }).scene.moveNumber, 0);
    assert.deepEqual(numbered(GAME, { range: { from: 2, to: 3 } }), [2, 3]);
    assert.deepEqual(numbered(GAME, { range: { from: 3, to: 100 } }), [3, 4]);
    assert.deepEqual(numbered(GAME, { range: { from: 0, to: 1 } }), [1]);
    assert.deepEqual(numbered('(;AB[aa])', { range: {} }), []);
  });

  it('has a move 0 even where the root holds a move', () => {
    const { rows, moveNumber, toPlay } = diagramOf('(;SZ[2]AB[aa]W[bb])', { move: 0 }).scene;
    assert.deepEqual([rows, moveNumber, toPlay], [['X.', '..'], 0, 'W']);
  });

  it('says which moves there are', () => {
    assert.throws(() => diagramOf(GAME, { move: 5 }), /no move 5: .* starts with move 1 and ends with move 4/);
    assert.throws(() => diagramOf(GAME, { range: { from: 5 } }), /no move 5/);
    assert.throws(() => diagramOf('(;)', { move: 1 }), /has no moves/);
    assert.throws(() => diagramOf(GAME, { move: 1, figure: 1 }), /only one of/);
  });

  it('divides a game at FG', () => {
    const text = '(;PB[Black];FG[]B[aa];W[bb];FG[0:Second]B[cc];W[dd])';
    assert.deepEqual(diagramOf(text, { figure: 1 }).options.caption, ['Moves 1–2']);
    assert.deepEqual(diagramOf(text, { figure: 2 }).options.caption, ['Second (3–4)']);
    assert.throws(() => diagramOf(text, { figure: 3 }), /the last is figure 2/);
    assert.deepEqual(numbered('(;;B[aa];FG[]W[bb])', { figure: 1 }), [1]);
  });

  it('lets the view overrule FG on coordinates', () => {
    assert.equal(diagramOf(ko('FG[1:]'), { figure: 1 }).options.coordinates, false);
    assert.equal(diagramOf(ko('FG[1:]'), { figure: 1, coordinates: true }).options.coordinates, true);
  });
});

describe('cropping', () => {
  const check = (text, view, expected) => {
    const { crop } = diagramOf(text, view).options;
    assert.deepEqual(crop && [crop.left, crop.top, crop.right, crop.bottom], expected);
  };

  it('reaches the edges that are near', () => {
    check('(;B[pd])', { crop: 'auto' }, [13, 0, 18, 5]);
    check('(;B[jj])', { crop: 'auto' }, [7, 7, 11, 11]);
    check('(;B[dd];W[pp])', { crop: 'auto' }, [0, 0, 18, 18]);
  });

  it('leaves room for the markup, and for every solution of a problem', () => {
    check('(;AB[aa]LB[ga:a])', { crop: 'auto' }, [0, 0, 8, 2]);
    check('(;AB[aa]AW[ba](;B[bb])(;B[ag];W[]))', { crop: 'auto', move: 0 }, [0, 0, 3, 8]);
  });

  it('leaves an empty board, chess and VW alone', () => {
    for (const text of ['(;)', '(;GM[3])', '(;AB[aa]VW[aa:jj])']) check(text, { crop: 'auto' }, undefined);
    assert.equal(diagramOf('(;VW[aa:jj])', { crop: 'none' }).scene.visible, undefined);
  });

  it('takes any two corners, in either notation', () => {
    for (const crop of ['A19:K10', 'k19-a10', 'aa:jj']) check('(;)', { crop }, [0, 0, 9, 9]);
    for (const crop of ['A19:K10', 'A1', 'top'])
      assert.throws(() => diagramOf('(;SZ[9])', { crop }), /does not fit this 9x9 board.* A9:E5/);
  });
});

import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { figureOf, stoneNumbersAt } from '../../../server/src/core/record/figure';
import { ko } from '../diagram/support';

function figure(text, first = 0) {
  const record = parseRecord(text);
  const result = figureOf(record, record.gameType, first, record.tree.lineEnd(0));
  const stones = result.numbers.map(({ point, number }) => `${number}${record.gameType.makePoint(point)}`).join(' ');
  return { ...result, stones };
}

function check(text, first, stones, notes) {
  const result = figure(text, first);
  assert.deepEqual([result.stones, result.notes.join(', ')], [stones, notes]);
  return result;
}

describe('figures', () => {
  it('keep captured stones, as books do', () => {
    assert.equal(check(ko(), 0, '1bb 2cb 3ee', '4 passes, 5 at 1').scene.rows[1], 'XOXO.');
    for (const flags of ['FG[]', 'FG[256:]', 'FG[32772:]']) check(ko(flags), 0, '1bb 2cb 3ee', '4 passes, 5 at 1');
  });

  it('letter a stone from an earlier figure, with a letter that is free', () => {
    const { scene } = check(ko().replace(/\)$/, 'LB[aa:A])'), 2, '2cb 3ee', '4 passes, 5 at b');
    assert.deepEqual(
      scene.labels.map(({ text }) => text),
      ['A', 'b'],
    );
  });

  it('remove captured stones where FG says so', () =>
    assert.equal(check(ko('FG[0:]'), 0, '3ee 5bb', '1 at 5, 2 at a, 4 passes').scene.rows[1], 'XO.O.'));

  it('honour the other flags', () => {
    const parts = (flags) => {
      const { coordinates, name, notes, scene } = figure(`(;FG[${flags}:Name];B[])`);
      return [coordinates, name, notes.length, scene.marks.star.length];
    };
    assert.deepEqual([0, 1, 2, 4, 512].map(parts), [
      [true, 'Name', 1, 9],
      [false, 'Name', 1, 9],
      [true, '', 1, 9],
      [true, 'Name', 0, 9],
      [true, 'Name', 1, 0],
    ]);
  });

  it('honour MN and PM', () => {
    check('(;;B[aa]MN[199];W[bb];B[cc];W[])', 0, '199aa 200bb 201cc', '202 passes');
    check('(;PM[2];B[aa]MN[199];W[bb];B[cc];W[])', 0, '99aa 100bb 101cc', '102 passes');
    check('(;PM[2];B[aa]MN[200];W[bb])', 0, '100aa 101bb', '');
    assert.equal(check(ko('PM[0]'), 0, '', '').scene.rows[1], 'XO.O.');
  });

  it('tell two moves with the same number apart', () => check('(;;B[aa];AE[aa];W[aa]MN[1])', 0, '1aa', '1 at 1'));

  it('list a bounded number of moves', () => {
    const { notes } = figure(`(;${';B[];W[]'.repeat(5000)})`);
    assert.deepEqual([notes.length, notes.at(-1)], [101, 'and 9900 more']);
  });

  it('show or list every move once', () => {
    const move = fc.constantFrom('', 'aa', 'ab', 'ac', 'ba', 'bb', 'bc', 'ca', 'cb', 'cc');
    const property = fc.property(
      fc.array(move, { maxLength: 40, size: 'max' }),
      fc.constantFrom(0, 256),
      (moves, flags) => {
        const { numbers, notes } = figure(
          `(;SZ[3]FG[${flags}:]${moves.map((at, index) => `;${'BW'[index % 2]}[${at}]`).join('')})`,
        );
        const all = [...numbers.map(({ number }) => number), ...notes.map((note) => parseInt(note))];
        assert.deepEqual(
          all.sort((a, b) => a - b),
          moves.map((_, index) => index + 1),
        );
      },
    );
    fc.assert(property, { seed: 1 });
  });
});

describe('numbers on the board', () => {
  it('go to the latest move at a point, and not to setup', () => {
    const record = parseRecord(ko().replace(/\)$/, ';AB[ee])'));
    const numbers = (node) => stoneNumbersAt(record, record.gameType, node).map(({ number }) => number);
    assert.deepEqual([2, 5, 6].map(numbers), [[2], [3, 5], [5]]);
  });
});

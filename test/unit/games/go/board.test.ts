import fc from 'fast-check';
import assert from 'node:assert/strict';
import { GoBoard, SgfError } from '../../../../server/src/core';
import { SEEDED } from '../../../support/games';

const KO = ['.XO.', 'XO.O', '.XO.', '....'];

describe('GoBoard', () => {
  it('takes a point by name, by SGF letters, and by column and row', () => {
    const board = new GoBoard();
    board.play('B', 'Q16');
    assert.deepEqual(
      ['q16', 'pd', { column: 16, row: 4 }, 'A1'].map((point) => board.stoneAt(point)),
      ['B', 'B', 'B', undefined],
    );
    assert.deepEqual(board.neighboursOf('A1'), ['A2', 'B1']);
  });

  it('gives groups with their liberties', () => {
    const board = GoBoard.fromRows(['XX.', 'OXO', '..O']);
    assert.deepEqual(board.groups(), [
      { color: 'B', stones: ['A3', 'B3', 'B2'], liberties: ['C3', 'B1'] },
      { color: 'W', stones: ['A2'], liberties: ['A1'] },
      { color: 'W', stones: ['C2', 'C1'], liberties: ['C3', 'B1'] },
    ]);
    assert.equal(board.groupAt('A1'), undefined);
  });

  it('returns the captured stones, and refuses to retake a ko', () => {
    const board = GoBoard.fromRows(KO);
    assert.deepEqual([board.play('B', 'C3'), board.captures('B'), board.ko], [['B3'], 1, 'B3']);
    const before = board.rows();
    assert.throws(() => board.play('W', 'B3'), { code: 'ko-violation', message: /White B3 retakes the ko/ });
    assert.deepEqual([board.rows(), board.legalMoves('W').includes('B3')], [before, false]);
    assert.deepEqual([board.play('W', 'pass'), board.ko], [[], undefined]);
  });

  it('names the cause of each refusal', () => {
    const board = GoBoard.fromRows(['.O', 'O.']);
    const moves = ['A2', 'B2', 'C1', { column: 0, row: 1 }, 'I1', '', { column: 0.5, row: 0 }, 'pass'];
    assert.deepEqual(
      moves.map((move) => board.whyIllegal('B', move)?.code),
      ['suicide', 'move-on-stone', ...Array(2).fill('point-off-board'), ...Array(3).fill('wrong-value'), undefined],
    );
    assert.throws(() => board.place('B', 'A2', 'Z9'), SgfError);
    assert.deepEqual([board.rows(), board.undo()], [['.O', 'O.'], false]);
  });

  it('follows its rules', () => {
    assert.deepEqual(GoBoard.fromRows(['X.O', 'OO.'], 'NZ').play('B', 'B2'), ['A2', 'B2']);
    const board = GoBoard.fromRows(KO, 'AGA');
    board.play('B', 'C3');
    board.play('W', 'pass');
    board.play('B', 'pass');
    assert.equal(board.whyIllegal('W', 'B3')?.code, 'superko');
  });

  it('refuses a board that cannot be', () => {
    for (const size of [0, 53, 9.5, NaN]) assert.throws(() => new GoBoard(size), SgfError);
    for (const rows of [[], ['..', '.'], ['B']]) assert.throws(() => GoBoard.fromRows(rows), SgfError);
    assert.throws(() => new GoBoard(9, 'Japnese'), /not a rule set/);
  });

  it('undoes any moves and setup, step by step', () => {
    const step = fc.tuple(
      fc.constantFrom('B', 'W'),
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 3 }),
      fc.nat(9),
    );
    fc.assert(
      fc.property(fc.array(step, { minLength: 40, maxLength: 60 }), (steps) => {
        const board = new GoBoard({ columns: 4, rows: 3 }, 'Tromp-Taylor');
        const state = () => [board.rows(), board.captures('B'), board.captures('W'), board.legalMoves('B')];
        const states: unknown[] = [];
        for (const [color, column, row, kind] of steps) {
          if (kind > 1 && board.whyIllegal(color, { column, row })) continue;
          states.push(state());
          if (kind > 1) board.play(color, { column, row });
          else board.place(kind === 0 ? undefined : color, { column, row });
        }
        while (board.undo()) assert.deepEqual(state(), states.pop());
        assert.deepEqual(states, []);
      }),
      { ...SEEDED, numRuns: SEEDED.numRuns / 4 },
    );
  });
});

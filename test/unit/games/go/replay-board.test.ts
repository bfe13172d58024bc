import SabakiBoard from '@sabaki/go-board';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { ReplayBoard } from '../../../../server/src/core/games/go/replay-board';
import { handicapPoints } from '../../../../server/src/core/games/go/handicap';
import { GoNotation } from '../../../../server/src/core/games/go/notation';
import { readRuleSet } from '../../../../server/src/core/games/go/rules';
import { pointAt } from '../../../../server/src/core/games/point';
import { rowsOf } from '../../../../server/src/core/record/position';
import { SEEDED } from '../../../support/games';

const notation = new GoNotation({ columns: 52, rows: 52 });
const at = (name) => notation.readMove(name, 0, name.length);

function boardOf(diagram, rules = '') {
  const rows = diagram.split(' ');
  const board = new ReplayBoard({ columns: rows[0].length, rows: rows.length }, readRuleSet(rules));
  rows.forEach((row, y) => [...row].forEach((cell, x) => board.place(pointAt(x, y), { X: 'B', O: 'W' }[cell])));
  return board;
}

/** Plays moves such as `Bcb W`, and compares the board and the last move's violation. */
function check(
  diagram,
  moves,
  { rules = '', after, violation }: { rules?: string; after?: string; violation?: string },
) {
  const board = boardOf(diagram, rules);
  const violations = moves.split(' ').map((move) => board.play(move[0], at(move.slice(1))));
  assert.deepEqual(violations, [...Array(violations.length - 1), violation]);
  if (after) assert.equal(rowsOf(board, board.size).join(' '), after);
  return board;
}

const KO = '.XO. XO.O .XO. ....';

describe('the Go board that records are replayed on', () => {
  it('agrees with @sabaki/go-board move by move', () => {
    const side = fc.integer({ min: 1, max: 9 });
    const moves = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(7)), { minLength: 100, maxLength: 300 });
    fc.assert(
      fc.property(side, side, moves, (columns, rows, choices) => {
        const board = new ReplayBoard({ columns, rows });
        let oracle = SabakiBoard.fromDimensions(columns, rows);
        let sign = -1;
        for (const [choice, repeats] of choices) {
          const vertex = [choice % columns, (choice >> 8) % rows];
          const next = repeats === 0 ? sign : -sign;
          const [color, point] = [next === 1 ? 'B' : 'W', pointAt(vertex[0], vertex[1])] as const;
          const { overwrite, suicide, ko } = oracle.analyzeMove(next, vertex);
          assert.equal(board.isLegal(color, point), !(overwrite || suicide || ko));
          if (overwrite) continue;
          sign = next;
          oracle = oracle.makeMove(sign, vertex);
          board.play(color, point);
          assert.deepEqual(
            rowsOf(board, board.size),
            oracle.signMap.map((row) => row.map((cell) => 'O.X'[cell + 1]).join('')),
          );
          assert.deepEqual([board.captures('B'), board.captures('W')], [oracle.getCaptures(1), oracle.getCaptures(-1)]);
        }
      }),
      { ...SEEDED, numRuns: SEEDED.numRuns / 2 },
    );
  });

  it('replaces a stone that is played on, and takes no prisoner', () => {
    assert.equal(check('X. ..', 'Waa', { after: 'O. ..', violation: 'move-on-stone' }).captures('W'), 0);
  });

  it('plays a suicide, and judges it by the rules', () => {
    assert.equal(check('X.O OO.', 'Bba', { after: '..O OO.', violation: 'suicide' }).captures('W'), 2);
    check('X.O OO.', 'Bba', { rules: 'NZ' });
    check('.O O.', 'Baa', { rules: 'Tromp-Taylor', violation: 'suicide' });
    assert.deepEqual(
      [false, true].map((maySuicide) => boardOf('.O O.').isLegal('B', at('aa'), maySuicide)),
      [false, true],
    );
  });

  it('forbids only the immediate retaking of a ko, and lets it be filled', () => {
    check(KO, 'Bcb Wbb', { violation: 'ko-violation' });
    check(KO, 'Bcb Wad Bdd Wbb', {});
    check(KO, 'Bcb Bbb', {});
  });

  it('allows no move off the board', () => {
    assert.deepEqual(
      ['ba', 'ac', 'ZZ'].map((name) => boardOf('.').isLegal('B', at(name), true)),
      [false, false, false],
    );
    assert.match(boardOf('.').whyIllegal('B', at('ac'))!, /off the board/);
  });

  it('takes no snapback for a ko', () =>
    void check('..OX OOOX XXXX ....', 'Bba Waa Bba', { after: '.X.X ...X XXXX ....' }));

  for (const [rules, violation] of [
    ['Japanese'],
    ['Chinese'],
    ['AGA', 'superko'],
    ['chinese-ogs', 'superko'],
    ['koPOSITIONALscoreAREAsui0', 'superko'],
    ['koSPIGHTscoreAREA'],
  ]) {
    it(`judges a ko retaken after two passes by ${rules}`, () => void check(KO, 'Bcb W B Wbb', { rules, violation }));
  }

  it('tells situational from positional superko', () => {
    // Black sends two and takes one back: the position returns, but with the other side to move.
    const [start, moves] = ['.X.O XOOO X...', 'Bca Waa Bba'];
    check(start, moves, { rules: 'AGA', after: start });
    check(start, moves, { rules: 'Chinese-KGS', violation: 'superko' });
  });

  it('restores stones, captures, the ko and the history', () => {
    const board = boardOf(KO, 'AGA');
    board.play('B', at('cb'));
    const before = [rowsOf(board, board.size), board.captures('W'), board.marks()];
    board.save();
    for (const move of ['Wad', 'Bdd', 'Wbb']) board.play(move[0] as 'B', at(move.slice(1)));
    board.save();
    board.place(at('aa'), 'W');
    board.restore();
    board.restore();
    assert.deepEqual([rowsOf(board, board.size), board.captures('W'), board.marks()], before);
    assert.match(board.whyIllegal('W', at('bb'))!, /White B3 retakes the ko/);
  });

  it('captures a group that fills the largest board', () => {
    const board = boardOf(Array(52).fill('X'.repeat(52)).join(' '));
    board.place(at('ZZ'), undefined);
    board.play('W', at('ZZ'));
    assert.equal(board.captures('W'), 52 * 52 - 1);
  });

  it('places handicap stones as IGS and GTP do', () => {
    const placed = (side, stones) =>
      handicapPoints({ columns: side, rows: side }, stones)
        ?.map((point) => notation.makePoint(point))
        .join(' ');
    assert.deepEqual(
      [2, 3, 4, 5, 6, 7, 8, 9].map((stones) => placed(19, stones)),
      [
        'dp pd',
        'dp pd dd',
        'dp pd dd pp',
        'dp pd dd pp jj',
        'dp pd dd pp dj pj',
        'dp pd dd pp dj pj jj',
        'dp pd dd pp dj pj jd jp',
        'dp pd dd pp dj pj jd jp jj',
      ],
    );
    assert.equal(placed(13, 9), 'dj jd dd jj dg jg gd gj gg');
    assert.equal(placed(9, 9), 'cg gc cc gg ce ge ec eg ee');
    assert.deepEqual([placed(19, 1), placed(19, 10), placed(5, 2), placed(10, 5)], Array(4).fill(undefined));
  });

  it('names every point, and reads the name back', () => {
    for (let index = 0; index < 52 * 52; index++) {
      const point = pointAt(index % 52, Math.floor(index / 52));
      assert.deepEqual(
        [notation.readPointName(notation.pointName(point)), at(notation.makePoint(point))],
        [point, point],
      );
    }
    const usual = new GoNotation({ columns: 19, rows: 19 });
    assert.deepEqual([usual.pointName(at('pd')), usual.readPointName('16-4')], ['Q16', at('pd')]);
  });
});

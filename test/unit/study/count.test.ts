import assert from 'node:assert/strict';
import { countPosition, parse } from '../../../server/src/core';

const letters = (column, row) => String.fromCharCode(97 + column, 97 + row);
const stones = (rows, id, piece) => {
  const points = rows.flatMap((line, row) =>
    [...line].flatMap((each, column) => (each === piece ? `[${letters(column, row)}]` : [])),
  );
  return points.length > 0 ? id + points.join('') : '';
};
const lastNode = (text) => parse(text).games[0].mainLine().at(-1)!;
const count = (rows, rest = '', options?) =>
  countPosition(
    lastNode(`(;SZ[${rows[0].length}:${rows.length}]${stones(rows, 'AB', 'X')}${stones(rows, 'AW', 'O')}${rest})`),
    options,
  );

// Black has 15 points with a dead stone in them, and White 10. Each has 5 stones.
const WALLS = ['...XO..', '...XO..', '.O.XO..', '...XO..', '...XO..'];
// At the top left, each side has one eye and they share a liberty.
// prettier-ignore
const SEKI = [
  '.O.X.XO..',
  'OOOXXXO..',
  'XXXOOOO..',
  '..XO.....',
  '..XO.....',
  '..XO.....',
  '..XO.....',
];

describe('countPosition', () => {
  for (const [info, result] of [
    ['', 'B+6'],
    ['KM[6]', '0'],
    ['RU[Japanese]KM[6.5]', 'W+0.5'],
    ['RU[Korean]HA[3]', 'B+6'],
    ['RU[Chinese]KM[7.5]', 'W+2.5'],
    ['RU[Chinese]KM[3.75]', 'W+2.5'],
    ['RU[Chinese]HA[3]', 'B+2'],
    ['RU[AGA]HA[3]', 'B+3'],
    ['RU[NZ]HA[3]', 'B+5'],
    ['RU[GOE]KM[8]', 'W+3'],
    ['RU[Tromp-Taylor]', 'B+5'],
    ['RU[AGA-Button];W[];B[]', 'B+4.5'],
    ['RU[AGA-Button];B[];W[]', 'B+5.5'],
  ])
    it(`gives ${result} with ${info || 'no game info'}`, () => assert.equal(count(WALLS, info).result, result));

  it('gives the dead stones, the territory and the parts of the sum', () => {
    const { dead, territory, sums, isEstimate } = count(WALLS, 'RU[Stone-Scoring]KM[7]');
    assert.deepEqual([dead, territory.B.length, territory.W[0], isEstimate], [['B3'], 15, 'F5', false]);
    assert.deepEqual(sums.W, {
      territory: 10,
      stones: 5,
      prisoners: 0,
      komi: 7,
      handicap: 0,
      button: 0,
      tax: -2,
      total: 20,
    });
  });

  it('counts the stones that were taken in play', () => {
    assert.equal(count(['OX.XO..', ...WALLS.slice(1)], ';B[ab]').sums.B.prisoners, 2);
  });

  it('counts eyes in a seki under area rules only', () => {
    const japanese = count(SEKI);
    assert.deepEqual([japanese.dead, japanese.seki.length], [[], 9]);
    assert.deepEqual([japanese.sums.B.territory, japanese.sums.W.territory], [8, 26]);
    const chinese = count(SEKI, 'RU[Chinese]');
    assert.deepEqual([chinese.sums.B.territory, chinese.sums.W.territory], [9, 27]);
    assert.equal(count(SEKI, 'RU[Stone-Scoring]').sums.W.tax, -2);
  });

  it('fills neutral points in turn, unless the players have passed', () => {
    const rows = Array(5).fill('..X.O..');
    assert.equal(count(rows, 'RU[Chinese]PL[B]').result, 'B+1');
    assert.equal(count(rows, 'RU[Chinese]PL[W]').result, 'W+1');
    assert.equal(count(rows, 'RU[Chinese];B[];W[]').result, '0');
    assert.equal(count(rows, 'RU[Japanese]').result, '0');
  });

  it('plays the defence that a filled neutral point forces', () => {
    const { added, sums } = count(['...X.O...', '..X.XO...', '...XOO...', '...XO....', '...XO....'], 'PL[W]');
    assert.deepEqual(added, [
      { color: 'W', point: 'E5' },
      { color: 'B', point: 'D4' },
    ]);
    assert.equal(sums.B.territory, 14);
  });

  it('lets the caller say which chains are dead', () => {
    assert.deepEqual(count(WALLS, ';B[];W[]', { alive: ['B3'] }).dead, []);
    assert.equal(count(WALLS, ';B[];W[]', { dead: ['E1'] }).result, 'B+36');
    assert.throws(() => count(WALLS, '', { dead: ['A1'] }), /a point with a stone/);
  });

  it('takes the marks of a record over its own judgement', () => {
    assert.equal(count(WALLS, 'TB[aa:ce][ea:ge]').result, 'B+36');
    assert.equal(count(WALLS, 'KGSDE[bc][ea]').result, 'B+36');
    assert.deepEqual(count(WALLS, 'KGSDE[]').dead, []);
    assert.equal(count(WALLS, 'TB[aa:ce]TW[fa:gd][fe]').sums.W.territory, 9);
  });

  it('does not take a few marks for a count', () => assert.equal(count(WALLS, 'TB[aa]').result, 'B+6'));

  it('says when it estimates, and always gives the same answer', () => {
    const opening = '(;SZ[9];B[cc];W[gg];B[cg];W[gc])';
    assert.equal(countPosition(lastNode(opening)).isEstimate, true);
    assert.deepEqual(countPosition(lastNode(opening)), countPosition(lastNode(opening)));
    assert.equal(count(WALLS, 'RE[B+R]').isEstimate, true);
    assert.equal(count(WALLS, ';B[aa](;W[ga])').isEstimate, false);
    assert.equal(countPosition(lastNode('(;SZ[7:5]AB[da:de]AW[ea:ee];B[aa])').parent!).isEstimate, true);
  });

  it('counts an empty board and a full one', () => {
    assert.equal(count(['.'], 'KM[0.5];B[];W[]').result, 'W+0.5');
    assert.equal(countPosition(lastNode('(;SZ[19]KM[6.5])')).result, 'W+6.5');
    assert.equal(count(['XX', 'XX'], 'RU[Chinese]').result, 'B+4');
  });
});

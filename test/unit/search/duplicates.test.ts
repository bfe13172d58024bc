import assert from 'node:assert/strict';
import fc from 'fast-check';
import { GameIndex } from '../../../server/src/core';

const name = ([column, row]) => String.fromCharCode(97 + column, 97 + row);

/** `way` flips the columns, flips the rows and transposes, by its bits. */
function record(points, { way = 0, size = [19, 19], setup = [] as number[][], info = '' } = {}) {
  const image = ([column, row]) => {
    const flipped = [way & 1 ? size[0] - 1 - column : column, way & 2 ? size[1] - 1 - row : row];
    return name((way & 4 ? flipped.reverse() : flipped) as [number, number]);
  };
  const stones = setup.length > 0 ? `AB${setup.map((point) => `[${image(point as [number, number])}]`).join('')}` : '';
  const moves = points.map((point, at) => `;${'BW'[at % 2]}[${point ? image(point) : ''}]`).join('');
  return `(;SZ[${(way & 4 ? size.toReversed() : size).join(':')}]${info}${stones}${moves})`;
}

function groupsOf(records, filter?) {
  const index = new GameIndex();
  records.forEach((text, number) => index.add(`${number}`, text));
  return index.duplicates(filter).map((rows) => rows.map(({ file }) => Number(file)));
}

const GAME = Array.from({ length: 100 }, (_, at) => [(at * 7) % 19, Math.floor(at / 7)]);
const SIBLING = [...GAME.slice(0, 50), [18, 18], ...GAME.slice(51)];
const PLAYERS = 'PB[Ann]PW[Bob]DT[2020-01-02]';

describe('duplicate games', () => {
  it('are found in every orientation, cut short or whole, on any board', () => {
    const games = fc.tuple(fc.integer({ min: 5, max: 21 }), fc.integer({ min: 5, max: 21 })).chain((size) => {
      const point = fc.tuple(fc.nat(size[0] - 1), fc.nat(size[1] - 1));
      return fc.tuple(
        fc.constant(size),
        fc.array(fc.option(point), { minLength: 40, maxLength: 60 }),
        fc.array(point, { maxLength: 3 }),
      );
    });
    const property = fc.property(
      games,
      fc.nat(7),
      fc.integer({ min: 30, max: 60 }),
      ([size, points, setup], way, length) => {
        const copy = record(points.slice(0, length), { way, size, setup: setup.toReversed() });
        const other = record([points[0] ? null : [0, 0], ...points.slice(1)], { size, setup });
        assert.deepEqual(groupsOf([record(points, { size, setup }), other, copy]), [[0, 2]]);
      },
    );
    fc.assert(property, { seed: 13, numRuns: 200 });
  });

  it('are not games that share an opening, nor a record of that opening', () => {
    assert.deepEqual(groupsOf([record(GAME), record(SIBLING), record(GAME.slice(0, 40))]), []);
    assert.deepEqual(groupsOf([record(GAME), record(GAME.slice(0, 12))]), []);
    assert.deepEqual(
      groupsOf(['PB[Ann]PW[Bob]', 'PB[Cy]PW[Di]'].map((info) => record(GAME.slice(0, 12), { info }))),
      [],
    );
  });

  it('are told by players and date where the moves leave doubt', () => {
    const named = (length) => record(GAME.slice(0, length), { info: PLAYERS });
    assert.deepEqual(groupsOf([named(100), record(SIBLING), named(40), named(12)]), [[0, 2, 3]]);
  });

  it('include exact copies of a problem, but no empty games', () => {
    const problem = (way) =>
      record([[0, 0]], {
        way,
        setup: [
          [1, 2],
          [3, 1],
        ],
      });
    assert.deepEqual(groupsOf(['(;)', problem(0), '(;)', problem(5)]), [[1, 3]]);
  });

  it('may have their handicap as setup or as moves', () => {
    assert.deepEqual(groupsOf(['(;HA[2]AB[pd][dp];W[qq])', '(;HA[2];B[dp];B[pd];W[qq])']), [[0, 1]]);
  });

  it('are on one size of board, and pass the filter', () => {
    assert.deepEqual(groupsOf([record(GAME), record(GAME, { size: [21, 21] })]), []);
    const records = [record(GAME, { info: PLAYERS }), record(GAME), record(GAME, { info: PLAYERS })];
    assert.deepEqual(groupsOf(records, { player: 'ann' }), [[0, 2]]);
  });
});

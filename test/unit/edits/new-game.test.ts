import assert from 'node:assert/strict';
import { checkText } from '../../../server/src/core/checks/check';
import { makeDate, newGameText } from '../../../server/src/core/edits/new-game';

function check(options, expected) {
  assert.equal(newGameText(options).replaceAll('\n', ''), expected);
  assert.deepEqual(checkText(newGameText(options), {}).diagnostics, []);
}

describe('a new game', () => {
  it('is 19x19 Go unless told otherwise', () => check({}, '(;FF[4]GM[1]CA[UTF-8]SZ[19])'));

  it('places the handicap, and escapes names', () =>
    check(
      { size: { columns: 9, rows: 13 }, handicap: 2, komi: 0, black: 'Black [2k]', date: '2020-01-02' },
      '(;FF[4]GM[1]CA[UTF-8]SZ[9:13]PB[Black [2k\\]]DT[2020-01-02]KM[0]HA[2]AB[cj][gd])',
    ));

  it('has no komi or handicap in chess', () =>
    check({ game: 'chess', komi: 6.5, handicap: 2, white: 'White' }, '(;FF[4]GM[3]CA[UTF-8]SZ[8]PW[White])'));

  it('refuses a board or a handicap that cannot be', () => {
    assert.throws(() => newGameText({ size: { columns: 53, rows: 53 } }), /1 to 52 lines/);
    assert.throws(() => newGameText({ size: { columns: 8, rows: 8 }, handicap: 5 }), /no fixed handicap of 5/);
  });

  it('is dated by the local calendar', () => assert.equal(makeDate(new Date(2021, 0, 5, 23, 59)), '2021-01-05'));
});

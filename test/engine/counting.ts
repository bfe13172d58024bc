import assert from 'node:assert/strict';

/** Black holds the three left columns of a 5x5 board, and has a dead white stone among them. */
export const SETTLED = 'SZ[5]KM[0.5]AB[ca:ce][bb][bd]AW[da:de][ac][eb][ed]';

const WALLS = [...'abcde'].map((row) => `;W[d${row}];B[c${row}]`).join('');
/** By area Black has 15 points and White 10, and the komi is 0.5. The three differ in how the handicap is written. */
const HANDICAP_GAMES = [`AB[ad][bd]${WALLS}`, `;B[ad];B[bd]${WALLS}`, 'AB[ad][bd][ca:ce];AW[da:de]'];

/** Tests that an engine counts a handicap game as each rule set does. `resultOf` has it score a record. */
export function itCountsHandicapGames(resultOf) {
  for (const [rules, result] of [
    ['Chinese', 'B+2.5'],
    ['AGA', 'B+3.5'],
    ['NZ', 'B+4.5'],
    ['GOE', 'B+4.5'],
    ['Tromp-Taylor', 'B+4.5'],
    ['koSIMPLEscoreAREAtaxNONEsui0whbN-1fpok1', 'B+3.5'],
    ['Japanese', 'B+2.5'],
  ]) {
    it(`counts a handicap game under ${rules}`, () => {
      const results = HANDICAP_GAMES.map((game) => resultOf(`(;SZ[5]KM[0.5]HA[2]RU[${rules}]${game};W[];B[])`));
      assert.deepEqual(results, [result, result, result]);
    });
  }
}

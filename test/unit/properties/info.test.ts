import assert from 'node:assert/strict';
import { readGameInfo } from '../../../server/src/core/properties/info/readers';
import { parseRecord } from '../../../server/src/core/record/game-record';

// The value, its meaning, its form, and for a dialect its standard spelling.
// prettier-ignore
const READINGS = {
  DT: [
    ['2020-03,04', 'March 2020, April 2020', 'standard'], ['2020-03-30,31,04-01', '30 March 2020, 31 March 2020, 1 April 2020', 'standard'], ['2020-02-29', '29 February 2020', 'standard'],
    ['1900-02-29', 'the calendar has no 1900-02-29', 'impossible'], ['2020-13-45', 'the calendar has no 2020-13-45', 'impossible'], ['2020-04-30,31', 'the calendar has no 2020-04-31', 'impossible'],
    ['31.02.2001', 'the calendar has no 2001-02-31', 'impossible'], ['2017.06.21 19:43', '21 June 2017', 'dialect', '2017-06-21'], ['2017年6月1日', '1 June 2017', 'dialect', '2017-06-01'],
    ['1911-01-30..02-01', '30 January 1911 to 1 February 1911', 'dialect', '1911-01-30,31,02-01'], ['1970-', '1970', 'dialect', '1970'], ['1950-00-00', '1950', 'dialect', '1950'],
    ['Aug 13/14, 1966', '13 August 1966, 14 August 1966', 'dialect', '1966-08-13,14'], ['25/12/2001', '25 December 2001', 'dialect', '2001-12-25'],
    ['01.08.2001', '1 August 2001 or 8 January 2001', 'dialect'], ['1667-1668', 'around 1667', 'dialect'], ['c. 1580', 'around 1580', 'dialect'], ['13/5/95', 'a date whose century is not given', 'dialect'], ['1938-39', '1938 to 1939', 'dialect'], ['0000-00-00', 'no date is known', 'dialect'], ['last spring'],
  ],
  RE: [
    ['B+R', 'Black wins by resignation', 'standard'], ['W+0.5', 'White wins by 0.5 points', 'standard'], ['W+Time', 'White wins on time', 'standard'], ['B+', 'Black wins', 'standard'],
    ['0', 'a draw', 'standard'], ['?', 'the result is unknown', 'standard'], ['Jigo', 'a draw', 'dialect', '0'], ['W+3,5', 'White wins by 3.5 points', 'dialect', 'W+3.5'],
    ['B+Illegal', 'Black wins (Illegal)', 'dialect', 'B+F'], ['black wins by 5 3/4 points', 'Black wins by 5.75 points', 'dialect', 'B+5.75'], ['W+1半', 'White wins by 1.5 points', 'dialect', 'W+1.5'],
    ['226수 백불계승', 'White wins by resignation', 'dialect', 'W+R'], ['257手完, 黒中押し勝ち', 'Black wins by resignation', 'dialect', 'B+R'], ['白6目半勝ち', 'White wins by 6.5 points', 'dialect', 'W+6.5'],
    ['Unfinished', 'no result, or play was suspended', 'dialect', 'Void'], ['White withdraws', 'Black wins by forfeit', 'dialect', 'B+F'], ['黑中盘负', 'White wins by resignation', 'dialect', 'W+R'], ['someone wins'],
    ['共165手 黑中盘胜', 'Black wins by resignation', 'dialect', 'B+R'], ['共310手 和棋', 'a draw', 'dialect', '0'], ['白胜-黑超时', 'White wins on time', 'dialect', 'W+T'],
    ...[['黑胜2又3/4子', 5.5], ['黑胜1/4子', 0.5], ['黑胜2子', 4], ['黑胜1子半', 3]].map(([raw, points]) => [raw, `Black wins by ${points} points, written in stones as in China`, 'dialect', `B+${points}`]),
    ['B+0.75', 'Black wins by 1.5 points, written in stones as in China', 'standard'],
  ],
  TM: [
    ['5400', '1 hour 30 minutes each', 'standard'], ['0', 'no main time', 'standard'], ['30s', '30 seconds each', 'dialect', '30'], ['1h30m', '1 hour 30 minutes each', 'dialect', '5400'],
    ['12 hours each', '12 hours each', 'dialect', '43200'], ['3시간', '3 hours each', 'dialect', '10800'], ['10:00(5x1:00)', '10 minutes each, then 5x1:00', 'dialect', '600'],
    ['每方限时5分 60秒读秒3次', '5 minutes each, then 60秒读秒3次', 'dialect', '300'], ['30s/move', 'a time control in words', 'dialect'], ['15m B; 5m W', 'a time control in words', 'dialect'], ['1h30', '1 hour 30 minutes each', 'dialect', '5400'], ['soon'],
  ],
  KM: [
    ['6.5', 'White gets 6.5 points', 'standard'], ['-50', 'Black gets 50 points', 'standard'], ['5 1/2', 'White gets 5.5 points', 'dialect', '5.5'], ['6,5', 'White gets 6.5 points', 'dialect', '6.5'],
    ...[['750', '7.5'], ['375', '7.5'], ['650', '6.5'], ['325', '6.5']].map(([raw, komi]) => [raw, `White gets ${komi} points, written in hundredths`, 'scaled', komi]), ['lots'],
  ],
  HA: [['1', 'no handicap stones', 'standard'], ['3 stones', '3 handicap stones', 'dialect', '3'], ['even']],
  BR: [['7 dan', '7 dan', 'standard'], ['25k?', '25 kyu, uncertain', 'standard'], ['9p, Meijin', '9 dan professional, Meijin', 'standard'], ['P9段', '9 dan professional', 'dialect', '9p'], ['15级', '15 kyu', 'dialect', '15k']],
  RU: [
    ['JPN', 'Japanese rules: territory scoring, simple ko, no suicide', 'dialect', 'Japanese'], ['Chinese', 'Chinese rules: area scoring, simple ko, no suicide', 'standard'],
    ['koSITUATIONALscoreTERRITORYtaxSEKIsui1whbN-1', 'KataGo rules: territory scoring, situational superko, suicide of two or more stones allowed', 'standard'],
    ['Pair Go', 'not a rule set that we know; moves are checked with simple ko, no suicide', 'standard'],
  ],
};

describe('game-info', () => {
  const record = parseRecord('(;)');
  for (const [id, rows] of Object.entries(READINGS)) {
    for (const [raw, meaning, form, respelling] of rows) {
      it(`${id}[${raw}] means: ${meaning ?? 'nothing'}`, () => {
        const { reading } = readGameInfo(record, id, raw)!;
        assert.deepEqual(
          [reading?.meaning, reading?.form, form === 'standard' ? undefined : reading?.respelling],
          [meaning, form, respelling],
        );
        if (respelling) assert.equal(readGameInfo(record, id, respelling)!.reading!.form, 'standard');
      });
    }
  }

  it("respells Fox's margin in stones, and no one else's", () => {
    const reading = (root) => readGameInfo(parseRecord(root), 'RE', 'W+3.25')!.reading!;
    assert.deepEqual([reading('(;)').form, reading('(;AP[GNU Go:3.8]AP[foxwq])').form], ['standard', 'dialect']);
    assert.equal(reading('(;AP[foxwq])').respelling, 'W+6.5');
  });
});

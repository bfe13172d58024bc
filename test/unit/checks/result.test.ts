import assert from 'node:assert/strict';
import { checkText } from '../../../server/src/core/checks/check';

const has = (code, text) => checkText(text).counts.has(code);

describe('a margin against the komi', () => {
  const unreachable = [
    'KM[6.5]RE[B+3]',
    'KM[0]RE[B+0.5]',
    'KM[5]RE[W+2.5]',
    'KM[7.5]RE[W+3.2]',
    'KM[7.5]RU[Chinese]RE[B+2]',
    'KM[6,5]RE[黑胜3目]',
    'HA[2]KM[0.5]RU[AGA]RE[W+4]',
  ];
  for (const info of unreachable) it(`cannot be ${info}`, () => assert.ok(has('unreachable-margin', `(;${info})`)));

  const reachable = {
    'half points': ['KM[6.5]RE[B+3.5]', 'KM[-5.5]RE[W+0.5]', 'KM[6.4]RE[B+0.6]', 'KM[6.4]RE[W+0.4]'],
    stones: [
      'KM[3.75]RE[B+0.75]',
      'KM[7.5]RE[黑胜2又3/4子]',
      'KM[375]AP[foxwq]RE[W+1.25]',
      'KM[2.5]RU[Chinese]RE[B+1]',
    ],
    'a handicap given back in stones': ['HA[3]KM[0]RU[Chinese]RE[B+1.5]'],
    'the button': ['KM[7]RU[AGA-Button]RE[B+1.5]'],
    'a tie that White wins': ['KM[5]RE[W+0.5]', 'KM[5]RE[W+0]'],
    'no komi, no count or another game': ['RE[B+2.5]', 'KM[]RE[B+2.5]', 'KM[6.5]RE[0]', 'GM[2]KM[6.5]RE[B+2]'],
  };
  for (const [reason, infos] of Object.entries(reachable))
    it(`allows for ${reason}`, () =>
      assert.deepEqual(
        infos.filter((info) => has('unreachable-margin', `(;${info})`)),
        [],
      ));
});

describe('a resignation against the last move', () => {
  it('is doubted if the loser made it, in any dialect', () => {
    for (const text of ['(;RE[B+R];B[pd];W[dd];C[end])', '(;RE[White resigns];B[pd](;W[dd])(;W[dp];B[pp]))'])
      assert.ok(has('resigner-moved-last', text), text);
  });

  it('is not doubted after a pass, in a variation, or in a file that is cut off', () => {
    const texts = [
      '(;RE[B+R])',
      '(;RE[B+R];B[pd];W[])',
      '(;RE[W+R];B[pd](;W[dd])(;W[dp];B[pp]))',
      '(;RE[W+R];B[pd]',
      '(;RE[W+T];B[pd])',
    ];
    assert.deepEqual(
      texts.filter((text) => has('resigner-moved-last', text)),
      [],
    );
  });
});

import assert from 'node:assert/strict';
import { decodeFile } from '../../../server/src/core/charset/file';
import { repairText } from '../../../server/src/core/checks/fix';
import { diagnosticsOf } from '../../support/reading';

/**
 * Modelled on public bug reports. `worst` lists the allowed highest severities, and a warning or an error touches `at`.
 * Safe fixes leave an `untouched` file alone. After unsafe fixes the file holds `keeps` and `fixed`.
 */
// prettier-ignore
const CASES = [
  { name: 'pass written one past the edge', sgf: '(;FF[4]SZ[13];B[dd];W[nn])', worst: [ 'error' ], at: 'nn', fixed: 'W[]' },
  { name: 'Big5 text under a Latin-1 label', bytes: '(;CA[ISO-8859-1];B[pd]C[¦]¬°¶Â¥ý];W[dd])', untouched: true },
  { name: 'a comment swallows a move, and another comment follows', sgf: '(;SZ[9]C[intro;B[ee]C[first];W[eg])', worst: [ 'warning', 'error' ], untouched: true, fixed: 'C[intro];B[ee]C[first]' },
  { name: 'a smiley escapes the closing bracket', sgf: '(;SZ[9]C[sad :\\];B[ee]C[first];W[eg])', worst: [ 'warning', 'error' ], untouched: true, keeps: [ ';B[ee]C[first]' ] },
  { name: 'a comment swallows the first move', sgf: '(;SZ[9]C[intro;B[ee];W[eg])', worst: [ 'warning', 'error' ], at: 'B[ee', untouched: true },
  { name: 'a pass and a move in one node', sgf: '(;SZ[9];B[ee];W[]W[cc];B[dd])', worst: [ 'warning', 'error' ], untouched: true, keeps: [ 'W[]', 'W[cc]' ] },
  { name: "an engine's remark after a pass", sgf: '(;SZ[9];B[ee];W[][final_score: W+2.5])', worst: [ 'warning', 'error' ], untouched: true, keeps: [ 'W[]', 'final_score: W+2.5' ] },
  { name: 'Connect6 with no GM', sgf: '(;FF[4]EV[connect6.ch.1]PB[Ann]PW[Bob];B[j10];W[i9l10];B[k9k11])', untouched: true, keeps: [ 'W[i9l10]', 'B[k9k11]' ] },
  { name: "Fox's two AP", sgf: '(;GM[1]FF[4]SZ[9]AP[GNU Go:3.8]RE[B+R]AP[foxwq];B[ee])', worst: [ 'none' ] },
  { name: "Yike's doubled clock", sgf: '(;GM[1]FF[4]SZ[9];B[ee]BL[60]BL[60];W[cc]WL[58]WL[58])', worst: [ 'none' ] },
  { name: 'rules given in a variation', sgf: '(;FF[4]SZ[9](;RU[Japanese];B[ii])(;RU[NZ];B[ca];W[aa];B[bb];W[ee];B[ab];W[ba]))', worst: [ 'none' ] },
  { name: 'a label that lost its bracket', sgf: '(;SZ[9];B[ee]LB[bf:A[cf:B])', worst: [ 'warning', 'error' ], at: 'A[cf' },
];

describe('slips and dialects of real files', () => {
  for (const { name, sgf, bytes, worst, at, untouched, keeps = [], fixed = [] } of CASES) {
    it(name, () => {
      const { text, facts } = decodeFile(sgf ? Buffer.from(sgf) : Buffer.from(bytes, 'latin1'));
      const diagnostics = diagnosticsOf(text, { facts });
      const highest = ['error', 'warning'].find((wanted) => diagnostics.some(({ severity }) => severity === wanted));
      if (worst) assert.ok(worst.includes(highest ?? 'none'), highest);
      if (at) {
        const place = text.lastIndexOf(at);
        assert.ok(
          diagnostics.some(
            ({ severity, start, end }) => severity === highest && start <= place + at.length && end >= place,
          ),
        );
      }
      if (untouched) assert.equal(repairText(text, { facts }).text, text);
      const repaired = repairText(text, { facts, unsafe: true }).text;
      for (const part of [keeps, fixed].flat()) assert.ok(repaired.includes(part), repaired);
    });
  }
});

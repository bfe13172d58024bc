import fc from 'fast-check';
import { collectionTexts } from './games';

// prettier-ignore
const PIECES = [
  ...'()[];:\\ \n\r\t\0,BWab1é', '(;', ');', '][', '()', '\ufeff', '\ud83d', 'B[aa]', 'W[]', 'W[tt]', 'B[Q3]', 'b[bb]', 'AB[aa:cc]', 'AW[cc:aa]', 'AE[]', 'AB[aa,bb]',
  'C[x]', 'C[]', 'C[', 'SZ[9]', 'SZ[9:9]', 'SZ[x]', 'FF[3]', 'GM[3]', 'GM[11]', 'HA[3]', 'KM[375]', 'KM[6,5]', 'TM[1h+30s]', 'RE[B+Illegal]', 'DT[1.2.2003]', 'RU[NZ]',
  'PB[A]', 'PL[1]', 'KO[]', 'TE[x]', 'BM[1]TE[1]', 'DM[]', 'L[aa][bb]', 'M[aa]', 'KI[9]', 'VW[aa][bb]', 'VW[]', 'LB[aa]', 'LB[aa:]', 'AR[aa:aa]', 'TR[aa][aa]', 'MN[5]', 'FG[x]', 'ZZ[1]', 'AddBlack[ab]', 'CA[UTF-8]',
];

/** Replaces up to `length` characters, somewhere, by a piece of SGF. */
export const slips = fc.record({
  place: fc.noBias(fc.nat(9999)),
  length: fc.constantFrom(0, 0, 0, 1, 1, 2, 9, 60),
  text: fc.constantFrom('', '', '', '', '', '', ...PIECES),
  atToken: fc.boolean(),
});

export function editOfSlip(text, { place, length, text: inserted, atToken }) {
  const offset = Math.floor((place / 10_000) * (text.length + 1));
  const start = atToken ? text.indexOf(']', offset) + 1 : offset;
  return { start, end: Math.min(text.length, start + (atToken ? 0 : length)), text: inserted };
}

const damage = (text, slip) => {
  const { start, end, text: inserted } = editOfSlip(text, slip);
  return text.slice(0, start) + inserted + text.slice(end);
};

/** Valid collections with a few slips, and jumbles of SGF's own pieces. */
export const damagedTexts = fc.oneof(
  {
    weight: 3,
    arbitrary: fc
      .tuple(collectionTexts, fc.array(slips, { minLength: 1, maxLength: 5 }))
      .map(([text, list]) => list.reduce(damage, text)),
  },
  fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => `(;${pieces.join('')})`),
  fc.array(fc.constantFrom(...PIECES.slice(0, 22)), { maxLength: 30 }).map((pieces) => pieces.join('')),
);

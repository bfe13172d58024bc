import fc from 'fast-check';
import assert from 'node:assert/strict';
import { Decoder } from '../../../server/src/core/properties/decoder';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { makeText, readText } from '../../../server/src/core/properties/text';
import { SEEDED } from '../../support/games';

/** Decodes the last value of a game with this root and this property. */
function decode(property, root = '', options = {}) {
  const record = parseRecord(`(;${root};${property})`);
  return new Decoder(record, options).value(record.tree.propertyCount - 1, record.tree.valueCount - 1);
}

const valueOf = ({ type, value }) => (type === 'composed' ? value.map(valueOf) : value);
const Q16 = { column: 16, row: 4, name: 'Q16' };

describe('the decoder', () => {
  // prettier-ignore
  const VALID = [
    ['KO[]', 'none', null], ['MN[+007]', 'number', 7], ['KM[-6.50]', 'real', -6.5], ['TE[2]', 'double', 2], ['PL[W]', 'color', 'W'],
    ['N[a\\\nb\r\nc\td\\:\\]]', 'simpletext', 'ab c d:]'], ['C[a\r\nb\n\rc\rd\ne\\\n\rf\\n\\\t]', 'text', 'a\nb\nc\nd\nefn '],
    ['TR[pd]', 'point', Q16], ['AW[pd]', 'stone', { ...Q16, color: 'W' }], ['B[pd]', 'move', { ...Q16, color: 'B', pass: false }],
    ['W[]', 'move', { color: 'W', name: 'pass', pass: true }], ['W[tt]', 'move', { color: 'W', name: 'pass', pass: true }],
    ['W[tt]', 'move', { color: 'W', column: 20, row: 20, name: 'U1', pass: false }, 'SZ[20]'],
    ['TR[pd:qd]', 'rectangle', [Q16, { column: 17, row: 4, name: 'R16' }]], ['DD[]', 'none', null], ['FG[]', 'none', null],
    ['LB[pd:a\\:b:c]', 'composed', [Q16, 'a:b:c']], ['AP[a\\:b:1]', 'composed', ['a:b', '1']], ['FG[257:x]', 'composed', [257, 'x']],
    ['SZ[9]', 'number', 9], ['SZ[9:13]', 'composed', [9, 13]], ['ZZ[a:\\]]', 'unknown', undefined],
    ['B[swap-sides]', 'move', 'swap-sides', 'GM[11]'], ['TR[a1:b2]', 'composed', ['a1', 'b2'], 'GM[11]'], ['KM[6.5]', 'unknown', undefined, 'GM[2]'],
    ['SE[c2]', 'point', 'c2', 'GM[9]'], ['CV[2]', 'number', 2, 'GM[6]'], ['CV[2]', 'unknown', undefined], ['B[zz]', 'move', 'zz', 'SZ[99]'],
  ];
  for (const [property, type, value, root] of VALID) {
    it(`reads ${root ?? ''}${JSON.stringify(property)}`, () => {
      const decoded = decode(property, root as string);
      assert.deepEqual([decoded.type, valueOf(decoded), decoded.error], [type, value, undefined]);
    });
  }

  // prettier-ignore
  const FAULTY = [
    ['MN[4abc2]', 'number', /whole number/], ['MN[2.718]', 'number', /whole number/], ['MN[]', 'number', /found nothing/], [`MN[${'9'.repeat(20)}]`, 'number', /too large/],
    ['V[1e3]', 'real', /a number/], ['V[6,5]', 'real', /a number/, '6.5'], ['V[.5]', 'real', /a number/, '0.5'], ['V[1,000]', 'real', /a number/],
    ['TE[3]', 'double', /1 \(normal\) or 2/], ['PL[b]', 'color', /B or W/, 'B'], ['KO[x]', 'none', /empty/],
    ['B[zz]', 'move', /off the 19x19 board.*aa to ss/], ['TR[tt]', 'point', /off the 19x19/], ['B[Q16]', 'move', /two letters/, 'pd'], ['B[16-4]', 'move', /two letters/, 'pd'],
    ['AB[cc:aa]', 'rectangle', /top-left/, 'aa:cc'], ['AB[cc:cc]', 'rectangle', /single point/, 'cc'], ['AB[aa:zz]', 'rectangle', /off the/], ['AB[fc,pc]', 'stone', /own brackets/, 'fc][pc'],
    ['LB[pd]', 'composed', /colon/], ['AR[aa:zz]', 'composed', /off the/],
  ];
  for (const [property, type, error, repair] of FAULTY) {
    it(`says why it cannot read ${property}`, () => {
      const decoded = decode(property);
      assert.deepEqual([decoded.type, decoded.value, decoded.repair], [type, undefined, repair]);
      assert.match(decoded.error!, error as RegExp);
    });
  }

  it('keeps the half of a composed value that it can read', () =>
    assert.equal(decode('LB[zz:A]').parts![1].value, 'A'));

  it('keeps escapes on request, but still joins soft breaks', () => {
    assert.equal(decode('C[a\\]\\\\\\\nb]', '', { keepEscapes: true }).value, 'a\\]\\\\b');
  });

  it('reads back any text that it wrote', () => {
    const texts = fc.string({ unit: fc.constantFrom(...'a]\\:[ \n定') });
    fc.assert(
      fc.property(texts, fc.boolean(), (text, composed) => readText(makeText(text, composed), 'text') === text),
      SEEDED,
    );
  });

  it('takes the game type and the board size from the root', () => {
    const roots = ['', 'GM[3]', 'GM[40]', 'GM[41]SZ[60]', 'SZ[52:1]', 'SZ[53]', 'SZ[0]', 'SZ[x]', 'SZ[1:2:3]'];
    const square = (side) => ({ columns: side, rows: side });
    assert.deepEqual(
      roots.map((root) => parseRecord(`(;${root})`)).map(({ gameCode, boardSize }) => [gameCode, boardSize]),
      [
        [1, square(19)],
        [3, square(8)],
        [40, 'none'],
        [0, square(60)],
        [1, { columns: 52, rows: 1 }],
        ...Array(4).fill([1, 'invalid']),
      ],
    );
  });
});

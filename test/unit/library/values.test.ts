import assert from 'node:assert/strict';
import { parse } from '../../../server/src/core';
import { DEFINITIONS, PRIVATE_PROPERTIES } from '../../../server/src/core/properties/table';

const rootOf = (properties: string) => parse(`(;${properties})`).games[0].root;
const names = (points) => points.map(({ name }) => name).join(' ');
const D4 = { column: 4, row: 16, name: 'D4' };
const E4 = { column: 5, row: 16, name: 'E4' };

describe('node.get', () => {
  // prettier-ignore
  const CASES = [
    ['KM[6,5]', 'KM', 6.5], ['AP[foxwq]KM[375]', 'KM', 7.5], ['TM[3h]', 'TM', 10800], ['KM[lots]', 'KM', undefined], ['KM[]KM[7]', 'KM', 7],
    ['', 'C', undefined], ['C[]', 'C', ''], ['C[a\\]\r\nb]', 'C', 'a]\nb'], ['C[a]C[b]', 'C', 'a\n\nb'], ['N[a\nb]', 'N', 'a b'],
    ['PL[2]', 'PL', 'W'], ['KO[]', 'KO', true], ['SZ[9:13]', 'SZ', [9, 13]], ['SZ[9]', 'SZ', 9], ['FG[]', 'FG', true],
    ['AP[foxwq]', 'AP', ['foxwq', '']], ['VW[]', 'VW', []], ['LB[dp:a\\:b]', 'LB', [[D4, 'a:b']]], ['AR[dp:ep]', 'AR', [[D4, E4]]],
    ['SBKV[51.5]', 'SBKV', 51.5], ['KGSDE[dp]KGSSB[1]', 'KGSDE', [D4]], ['XYZ[a][b\\]]', 'XYZ', ['a', 'b]']], ['CoPyright[me]', 'CP', 'me'],
    ['B[D4]', 'B', { ...D4, color: 'B', pass: false }], ['W[tt]', 'W', { color: 'W', name: 'pass', pass: true }], ['B[zz]', 'B', undefined],
    ['GM[11]B[j10]', 'B', { name: 'j10', color: 'B', pass: false }],
  ];
  for (const [properties, id, expected] of CASES)
    it(`reads ${id} of ${JSON.stringify(properties)}`, () => assert.deepEqual(rootOf(properties).get(id), expected));

  it('expands rectangles and joins repeats', () => {
    assert.equal(names(rootOf('SZ[3]AB[aa:ba][zz]AB[bb,cc]').get('AB')), 'A3 B3 B2 C1');
  });
});

describe('node.set', () => {
  const SAMPLES = { none: true, number: 2, real: -2.5, double: 2, color: 'W', simpletext: 'a:]\\', text: 'a]\nb' };
  const sample = (type, half = 0) => SAMPLES[type] ?? [D4, E4][half];
  const plain = (value) => (Array.isArray(value) ? value.map(plain) : (value.name ?? value));

  it('writes every property of Go so that it reads back', () => {
    for (const { id, type, list, game = 1 } of [...DEFINITIONS, ...PRIVATE_PROPERTIES.values()]) {
      if (game !== 1) continue;
      const item = id === 'SZ' ? [9, 13] : typeof type === 'string' ? sample(type) : type.map(sample);
      const value = list ? [item] : item;
      const root = rootOf('');
      root.set(id, value);
      for (const node of [root, parse(root.game.toString()).games[0].root])
        assert.deepEqual(plain(node.get(id)), plain(value), id);
    }
  });

  // prettier-ignore
  const REFUSALS = [
    ['KM', '6.5', 'wrong-value'], ['KM', NaN, 'wrong-value'], ['HA', 1.5, 'wrong-value'], ['C', undefined, 'wrong-value'], ['FF', 5, 'wrong-value'],
    ['SZ', 53, 'wrong-value'], ['TR', 'D4', 'wrong-value'], ['TR', ['I4'], 'wrong-value'], ['TR', ['D4', 'T20'], 'point-off-board'],
    ['LB', [['D4']], 'wrong-value'], ['AR', [['D4', 'D4']], 'wrong-value'], ['XY', 1, 'wrong-value'], ['km', 1, 'wrong-identifier'],
    ['C[x]B', '', 'wrong-identifier'], ['W', 'D4', 'wrong-node'], ['AB', ['D4'], 'wrong-node'],
  ];
  for (const [id, value, code] of REFUSALS) {
    it(`refuses ${JSON.stringify(value)} for ${id}, and changes nothing`, () => {
      const root = rootOf('B[aa]');
      assert.throws(() => root.set(id, value), { name: 'SgfError', code });
      assert.equal(root.game.toString(), '(;B[aa])');
    });
  }

  it('reads points on the new board after a change of SZ', () => {
    const root = rootOf('');
    root.set('SZ', 9);
    root.play('A1');
    assert.deepEqual([root.game.boardSize, root.game.toString()], [{ columns: 9, rows: 9 }, '(;SZ[9];B[ai])']);
  });

  it('sets up and plays chess', () => {
    const root = rootOf('GM[3]');
    const last = root.play('e2-e4').play('e7-e5');
    assert.throws(() => last.play('e4-e5'), { code: 'illegal-move' });
    last.setUp({ white: ['Qd4'] });
    assert.equal(root.game.toString(), '(;GM[3];W[e2-e4];B[e7-e5];AW[Qd4])');
  });
});

describe('game.info', () => {
  const infoOf = (properties: string) => rootOf(properties).game.info;

  it("reads Fox's dialect", () => {
    const { black, komi, result, rules, handicap, dates } = infoOf(
      'AP[foxwq]PB[甲]BR[P9段]KM[375]HA[1]RU[Chinese]RE[W+3.25]DT[2017.06.21 19:43]',
    );
    assert.deepEqual(
      [black.rank, komi, result, rules?.scoring, handicap, dates],
      [
        { text: 'P9段', number: 9, grade: 'pro' },
        7.5,
        { winner: 'W', by: 'points', margin: 6.5 },
        'area',
        0,
        ['2017-06-21'],
      ],
    );
  });

  it("reads Cyberoro's names, old komi, and overtime in TM", () => {
    const { event, komi, dates, handicap } = infoOf('TE[Meijin]KO[6.5]RD[2001-02-03]HD[2]');
    assert.deepEqual([event, komi, dates, handicap], ['Meijin', 6.5, ['2001-02-03'], 2]);
    assert.equal(infoOf('KI[11]').komi, 5.5);
    assert.deepEqual(infoOf('TM[10:00(5x1:00)]').time, { main: 600, overtime: '5x1:00' });
  });

  it('gives only what is certain', () => {
    const { dates, result, komi, rules } = infoOf('DT[01.08.2001]RE[?]KM[]RU[Pair Go]');
    assert.deepEqual([dates, result, komi, rules], [['2001'], undefined, undefined, undefined]);
  });

  it('shares nothing between games', () => {
    const first = infoOf('RE[B+R]DT[2001]');
    first.dates.push('2002');
    first.result!.winner = 'W';
    const { dates, result } = infoOf('RE[B+R]DT[2001]');
    assert.deepEqual([dates, result?.winner], [['2001'], 'B']);
  });

  it('writes what it reads', () => {
    const info = infoOf('PB[a]BR[3d]WT[b]DT[2001-02-03,04,2002]RE[0]KM[7]HA[2]TM[60]OT[5x30]RU[AGA]EV[c]GC[d\ne]');
    const { game } = rootOf('PB[old]');
    game.setInfo(info);
    assert.deepEqual(parse(game.toString()).games[0].info, info);
  });

  it('writes where the info is, and all of a change or none', () => {
    const { game } = rootOf('SZ[9];PB[Ann]');
    for (const wrong of [{ dates: ['2001-02-30'] }, { result: { winner: 'B', by: 'points', margin: -1 } }, { komy: 1 }])
      assert.throws(() => game.setInfo({ event: 'x', ...wrong }), { name: 'SgfError' });
    game.setInfo({ komi: 7 });
    assert.equal(game.toString(), '(;SZ[9];PB[Ann]KM[7])');
  });
});

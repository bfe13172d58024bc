import assert from 'node:assert/strict';
import { createFile, parse, toSvg, toText } from '../../../server/src/core';
import { saveFile } from '../../../server/src/node';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe('what a script cannot lose', () => {
  it('keeps the text of the game info that it passes back unchanged', () => {
    const text = '(;RU[House rules]DT[last spring]RE[it rained]KM[6.50]TM[2h]HA[0]BR[3 dan]PB[ Ann]';
    const [game] = parse(`${text})`).games;
    game.setInfo({ ...game.info, event: 'Club' });
    assert.equal(game.toString(), `${text}EV[Club])`);
  });

  it('still removes a field that cannot be read', () => {
    const [game] = parse('(;RU[House rules]DT[last spring]PB[Ann])').games;
    game.setInfo({ rules: undefined, dates: undefined });
    assert.equal(game.toString(), '(;PB[Ann])');
  });

  it('removes a field that stands under an old name, or under that of a vendor', () => {
    const [game] = parse('(;PB[Ann]KI[13]TE[Cup]RD[2001-02-03])').games;
    game.setInfo({ komi: undefined, event: undefined, dates: [] });
    assert.equal(game.toString(), '(;PB[Ann])');
  });

  it('keeps an overtime that stood in TM', () => {
    const [game] = parse('(;TM[30m + 5x30s byo-yomi])').games;
    const { overtime } = game.info.time;
    assert.ok(overtime);
    game.setInfo({ time: { main: 60 } });
    assert.deepEqual(game.info.time, { main: 60, overtime });
  });

  it('does not remove a move with the text that swallowed it', () => {
    const text = '(;GC[old;B[aa];W[bb]C[good;B[ee];W[eg]C[try B[dd\\]])';
    const [game] = parse(text).games;
    const [, swallower, last] = game.nodes();
    for (const edit of [
      () => swallower.remove('C'),
      () => swallower.set('C', 'x'),
      () => game.setInfo({ event: 'x', comment: 'x' }),
    ])
      assert.throws(edit, { code: 'broken-syntax', message: /B\[(ee|aa)\]/ });
    last.remove('C');
    assert.equal(game.toString(), '(;GC[old;B[aa];W[bb]C[good;B[ee];W[eg])');
  });

  it('refuses bytes that would be read back as another text', () => {
    const undeclared = parse(latin1('(;CA[Shift_JIS]PB[\x95\x5c]C[x])'));
    undeclared.games[0].root.remove('CA');
    assert.throws(() => undeclared.toBytes(), { code: 'changed-charset' });
    // In GBK this character is C4 A3, which is valid UTF-8 too.
    const ambiguous = parse('(;CA[GBK]C[模])');
    assert.throws(() => ambiguous.toBytes(), { code: 'changed-charset' });
    assert.equal(parse(ambiguous.toUtf8().toBytes()).games[0].root.get('C'), '模');
  });

  it('gives bytes that are not its own', () => {
    const file = parse(latin1('(;C[a])'));
    file.toBytes().fill(0);
    assert.deepEqual(Buffer.from(file.toBytes()), latin1('(;C[a])'));
  });

  it('gives each game of a collection its own line ends', () => {
    const file = parse('(;PB[a]\r\n)\r\n(;PB[b]\n)\n');
    for (const { root } of file.games) root.set('C', 'x\ny');
    for (const { root } of file.games) root.play('aa');
    assert.equal(file.toString(), '(;PB[a]C[x\r\ny]\r\n;B[aa]\r\n)\r\n(;PB[b]C[x\ny]\n;B[aa]\n)\n');
  });

  it('does not take the points of another game for an empty list, and writes them as given', () => {
    const [game] = parse('(;GM[11]AB[a1])').games;
    assert.equal(game.root.get('AB'), undefined);
    game.root.set('AB', [...game.root.raw('AB'), 'k10']);
    game.root.addChild().set('W', 'swap-pieces');
    assert.equal(game.toString(), '(;GM[11]AB[a1][k10];W[swap-pieces])');
  });

  it('changes a move that already stands beside setup', () => {
    const [game] = parse('(;AB[aa]W[bb])').games;
    game.root.set('W', 'cc');
    assert.equal(game.toString(), '(;AB[aa]W[cc])');
  });

  it('numbers moves through edits', () => {
    const [, first, second] = parse('(;;B[aa];W[bb])').games[0].nodes();
    const third = second.play('cc');
    assert.deepEqual([second.moveNumber, third.moveNumber], [2, 3]);
    first.set('MN', 10);
    assert.deepEqual([second.moveNumber, third.moveNumber], [11, 12]);
  });
});

describe('a wrong argument', () => {
  // prettier-ignore
  const CALLS = [
    [() => parse(undefined), /text or bytes/],
    [() => parse(5), /text or bytes/],
    [() => createFile({ black: { name: 'Ann' } }), /text for PB/],
    [() => createFile({ boardSize: 9 }), /size, handicap/],
    [() => createFile({ game: 'hex' }), /"go" or "chess"/],
    [({ file }) => file.refactor('rotate'), /rotate-clockwise/],
    [({ file }) => file.refactor('delete-variation'), /rotate-clockwise/],
    [({ game }) => game.setInfo(null), /an object/],
    [({ game }) => game.setInfo({ komi: 3.75 }), /in points/],
    [({ game }) => game.root.play(game.root), /a move/],
    [({ game }) => game.root.set('SZ', 53), /1 to 52/],
    [({ game }) => game.root.set('AR', [['aa', 'aa']]), /two different points/],
    [({ game }) => game.root.setUp({ blacks: ['aa'] }), /black, white/],
    [({ game }) => game.root.setUp({ black: ['aa'], white: ['A19'] }), /more than one/],
    [({ game }) => toSvg(game), /a node/],
    [({ game }) => toSvg(game.root, { style: 'dark' }), /wood, print/],
    [({ game }) => toSvg(game.root, { width: '1"' }), /a width/],
    [({ game }) => toText(game.root, { range: '1-50' }), /from, to/],
    [({ game }) => saveFile('never-written.sgf', game), /Expected a file/],
  ];
  for (const [call, message] of CALLS)
    it(`is named, and changes nothing: ${call}`, async () => {
      const file = parse('(;B[bb])');
      await assert.rejects(async () => call({ file, game: file.games[0] }), { code: 'wrong-value', message });
      assert.equal(file.toString(), '(;B[bb])');
    });

  it('cannot be a change to the list of games', () => assert.throws(() => parse('(;)').games.pop(), TypeError));
});

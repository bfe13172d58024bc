import { parse as parseWithSabaki } from '@sabaki/sgf';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { createFile, parse, SgfError } from '../../../server/src/core';
import { gameTexts, SEEDED } from '../../support/games';

/** The text after `edit`, which gets the nodes in file order. */
function edited(text: string, edit: (nodes) => unknown) {
  const file = parse(text);
  edit(file.games[0].nodes());
  return file.toString();
}

describe('editing a record', () => {
  // prettier-ignore
  const CASES = [
    ['keeps the text around games', 'Mail\n(;C[a] ;B[aa] )\n--\n(;C[b])\n', ([root]) => root.set('C', 'x'), 'Mail\n(;C[x] ;B[aa] )\n--\n(;C[b])\n'],
    ['gives a new property a line where the others have one', '(;FF[4]\r\nPB[a]\r\n;B[aa])', ([root]) => root.set('KM', 7), '(;FF[4]\r\nPB[a]\r\nKM[7]\r\n;B[aa])'],
    ["writes a text's line breaks as the file does", '(;FF[4]\r\n;B[aa])', ([root]) => root.set('C', 'a\nb'), '(;FF[4]C[a\r\nb]\r\n;B[aa])'],
    ['merges a repeated property', '(;AB[aa]C[x]AB[bb])', ([root]) => root.set('AB', ['cc']), '(;AB[cc]C[x])'],
    ['removes a line with its property', '(;FF[4]\nC[x]\nPB[a])', ([root]) => root.remove('C'), '(;FF[4]\nPB[a])'],
    ['adds a variation', '(;\n;B[aa]\n;W[bb])', ([, first]) => first.play('cc'), '(;\n;B[aa]\n(;W[bb])\n(;W[cc]))'],
    ['drops the parentheses of a variation left alone', '(;(;B[aa]) (;B[bb]))', ([, first]) => first.delete(), '(; ;B[bb])'],
    ['keeps parentheses around every move', '(;(;B[aa](;W[bb])))', ([, first]) => first.set('N', 'x'), '(;(;B[aa]N[x](;W[bb])))'],
    ['promotes at every fork', '(;(;B[aa])(;B[bb](;W[cc])(;W[dd])))', (nodes) => nodes[4].promote(), '(;(;B[bb](;W[dd])(;W[cc]))(;B[aa]))'],
    ['passes as the format does', '(;FF[3])', ([root]) => root.pass(), '(;FF[3];B[tt])'],
    ['follows a recorded move, even an illegal one', '(;B[aa];W[aa])', ([root]) => root.play('aa').set('N', 'x'), '(;B[aa];W[aa]N[x])'],
  ];
  for (const [name, before, edit, after] of CASES) it(name, () => assert.equal(edited(before, edit), after));

  it('names the rule that a move breaks', () => {
    const [game] = createFile({ size: 4 }).games;
    const taken = game.root.setUp({ black: ['B4', 'A3', 'B2'], white: ['C4', 'B3', 'D3', 'C2'] }).play('C3');
    const text = game.toString();
    for (const [move, code] of [
      ['B3', 'ko-violation'],
      ['A4', 'suicide'],
      ['C3', 'move-on-stone'],
      ['E1', 'point-off-board'],
    ])
      assert.throws(() => taken.play(move), { code, message: new RegExp(move) });
    assert.deepEqual([game.toString(), taken.board().ko], [text, 'B3']);
  });

  it('refuses edits that would be lost or do damage', () => {
    const [root, first, second] = parse('(;;B[aa];W[bb])').games[0].nodes();
    first.delete();
    assert.throws(() => second.set('C', 'x'), { code: 'deleted-node' });
    assert.throws(() => root.delete(), { code: 'wrong-node' });
    assert.equal(second.position().moveNumber, 2);
    assert.throws(() => parse('(;B[aa;W[bb])').games[0].root.set('C', 'x'), { code: 'broken-syntax' });
  });

  it('keeps untouched bytes, and refuses a character that the charset lacks', () => {
    const bytes = (text: string) => new Uint8Array(Buffer.from(text, 'latin1'));
    const file = parse(bytes('(;CA[Shift_JIS]PB[\xed\x40\x87\x9a])'));
    file.games[0].root.set('PW', '黒');
    assert.deepEqual(file.toBytes(), bytes('(;CA[Shift_JIS]PB[\xed\x40\x87\x9a]PW[\x8d\x95])'));
    file.games[0].root.set('PW', '한');
    assert.throws(() => file.toBytes(), { name: 'SgfError', code: 'unencodable-character' });
    assert.equal(Buffer.from(file.toUtf8().toBytes()).toString(), '(;CA[UTF-8]PB[纊∵]PW[한])');
    assert.throws(() => parse(bytes('(;PB[\xc0\xee])')).toUtf8(), { code: 'doubtful-charset' });
  });

  it('converts no text that was evidently misread', () => {
    const file = parse(Buffer.from('(;CA[ISO-8859-1]PB[\x8d\x95])', 'latin1'));
    file.games[0].root.set('CA', 'UTF-8');
    assert.throws(() => file.toBytes(), { name: 'SgfError' });
  });

  it('reads anything without throwing', () => {
    for (const source of ['', 'no game', '(', new Uint8Array([0, 255, 0, 1])]) {
      assert.deepEqual(parse(source).games, []);
      assert.equal(parse(source).diagnostics()[0].severity, 'error');
    }
    assert.equal(parse(Buffer.from('(;PB[李])', 'utf16le')).games[0].info.black.name, '李');
  });

  it('edits a line of 50,000 nested moves', () => {
    const text = `(;${'(;B[](;W[]'.repeat(25_000)}${')'.repeat(50_001)}`;
    assert.equal(
      edited(text, (nodes) => nodes.at(-1).set('N', 'x')),
      text.replace('W[])', 'W[]N[x])'),
    );
  });

  it('writes, after any edits, the game that its nodes showed', () => {
    const EDITS = [
      (node, n) => node.set('C', `a]${n}\\`),
      (node) => node.remove('C'),
      (node, n) => node.remove(node.identifiers.filter((id) => id !== 'SZ')[n % 3] ?? 'N'),
      (node, n) => node.play({ column: (n % 5) + 1, row: (n % 4) + 1 }),
      (node) => node.setUp({ empty: ['A1'] }),
      (node) => node.promote(),
      (node) => node.moveTo(1),
      (node) => node.delete(),
    ];
    const shapeOf = ({ data, children }) => [Object.keys(data).sort(), data.C, children.map(shapeOf)];
    const shownBy = (node) => [
      node.identifiers.sort(),
      node.has('C') ? [node.get('C')] : undefined,
      node.children.map(shownBy),
    ];
    fc.assert(
      fc.property(gameTexts, fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(), fc.nat(99))), (text, edits) => {
        const file = parse(text);
        const [game] = file.games;
        for (const node of game.nodes()) node.remove('XY');
        assert.equal(file.toString(), text);
        for (const node of game.nodes()) if (node.has('C')) node.set('C', 'plain');
        for (const [edit, which, n] of edits) {
          const nodes = game.nodes();
          try {
            edit(nodes[which % nodes.length], n);
          } catch (error) {
            if (!(error instanceof SgfError)) throw error;
          }
        }
        assert.deepEqual(shownBy(game.root), shapeOf(parseWithSabaki(file.toString())[0]));
        const positions = (each) => each.nodes().map((node) => node.position());
        assert.deepEqual(positions(game), positions(parse(file.toString()).games[0]));
      }),
      SEEDED,
    );
  });
});

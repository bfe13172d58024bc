import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describeSkipped, formatText, styleOf } from '../../../server/src/core/edits/format';
import { newGameText } from '../../../server/src/core/edits/new-game';
import { streamRecords } from '../../../server/src/core/record/game-record';
import { damagedTexts } from '../../support/damage';
import { collectionTexts, SEEDED } from '../../support/games';
import { decodedNode, nodesOf } from './support';

const run = (text, name = 'a.sgf') => formatText(text, styleOf(name, text));
const format = (text, name?) => run(text, name).text;
const check = (text, expected, name?) => assert.equal(format(text, name), expected);
const decoded = (text) =>
  Array.from(streamRecords(text), (record) =>
    nodesOf(record).map((node) => [record.tree.parent(node), decodedNode(record, node)]),
  );
const names = fc.constantFrom('a.sgf', 'a.sgfs');

function checkKeepsMeaning(text, name) {
  const result = run(text, name);
  assert.deepEqual(decoded(result.text), decoded(text));
  assert.equal(result.text.replace(/\s/g, ''), text.replace(/\s/g, ''));
  assert.equal(format(result.text, name), result.text);
  return result;
}

describe('formatting', () => {
  it('gives each node a line, and the root a line for each property but its root properties', () =>
    check(
      '  ( ; FF[4] GM [1] PB[Black]AB [aa] [bb] ; B[cc] C[a  b\n c] ;;W[dd] ) ',
      '(;FF[4]GM[1]\nPB[Black]\nAB[aa][bb]\n;B[cc]C[a  b\n c]\n;\n;W[dd]\n)\n',
    ));

  it('indents second and later variations only', () =>
    check(
      '(;(;B[aa];W[bb])(;B[cc](;W[dd])(;W[ee];B[ff])))',
      '(;\n(;B[aa]\n;W[bb])\n  (;B[cc]\n  (;W[dd])\n    (;W[ee]\n    ;B[ff]))\n)\n',
    ));

  it('does not indent a game that nests at every move', () =>
    check('(;(;B[aa](;W[bb](;B[cc]))))', '(;\n(;B[aa]\n(;W[bb]\n(;B[cc])))\n)\n'));

  it('stops indenting at a fixed depth', () => {
    const lines = format(`(;${'(;B[aa])(;B[bb]'.repeat(50_000)}${')'.repeat(50_001)}`).split('\n');
    assert.equal(Math.max(...new Set(lines.map((line) => /^ */.exec(line)![0].length))), 16);
  });

  it('changes few lines when a move or a variation is added', () => {
    const moves = ';B[aa];W[bb]'.repeat(20);
    const before = format(`(;FF[4]${moves};B[cc]${moves})`).split('\n');
    const after = format(`(;FF[4]${moves}(;B[cc]${moves})(;B[dd]))`).split('\n');
    assert.deepEqual(
      after.filter((line, index) => line !== before[index]),
      ['(;B[cc]', ';W[bb])', '  (;B[dd])', ')', ''],
    );
  });

  it('keeps the line ends of the file, whatever a comment has', () => {
    check('(;C[a\nb]\r\n;B[aa])', '(;C[a\nb]\r\n;B[aa]\r\n)\r\n');
    check('(;C[a\r\nb];B[aa])', '(;C[a\r\nb]\r\n;B[aa]\r\n)\r\n');
    check('(;FF[4]\r;B[aa])', '(;FF[4]\r;B[aa]\r)\r');
  });

  it('settles a .sgfs file with mixed line ends in one run', () =>
    void checkKeepsMeaning('(;\r\nC[a\nb])\r\n(;)', 'a.sgfs'));

  it('keeps a .sgfs file at one game a line', () =>
    check(
      '(;FF[4] PB[a]\n;B[aa] (;W[bb]) (;W[cc]))(;FF[4])\n\n',
      '(;FF[4]PB[a];B[aa](;W[bb])(;W[cc]))\n(;FF[4])\n',
      'A.SGFS',
    ));

  it('leaves a byte-order mark and text outside the games as they are', () => {
    check('\ufeff (;B[aa])', '\ufeff(;B[aa]\n)\n');
    check('From: me\n\n (;B[aa])  -- \n(;B[bb]) end', 'From: me\n\n (;B[aa]\n)  -- \n(;B[bb]\n) end');
  });

  it('leaves a broken game alone, and says where it is broken', () => {
    const text = '(;FF[4];B[aa])\n(;FF[4] ;B[bb;W[cc])\n(;FF[4];B[dd])';
    check(text, '(;FF[4]\n;B[aa]\n)\n(;FF[4] ;B[bb;W[cc])\n(;FF[4]\n;B[dd]\n)\n');
    assert.equal(
      describeSkipped(text, run(text).skipped),
      'Game 2 was not formatted: it has a syntax error on line 2.',
    );
  });

  it('has nothing to change in a new game', () => {
    const text = newGameText({ handicap: 3, komi: 0.5, black: 'Black', date: '2020-01-02' });
    check(text, text);
  });

  it('keeps every decoded value, changes only white space, and is idempotent', () =>
    fc.assert(
      fc.property(collectionTexts, names, (text, name) => {
        const { text: formatted, skipped } = checkKeepsMeaning(text, name);
        assert.deepEqual(skipped, []);
        assert.doesNotMatch(formatted, text.includes('\r') ? /(?<!\r)\n/ : /\r/);
      }),
      SEEDED,
    ));

  it('does the same for damaged text', () =>
    fc.assert(
      fc.property(damagedTexts, names, (text, name) => void checkKeepsMeaning(text, name)),
      SEEDED,
    ));
});

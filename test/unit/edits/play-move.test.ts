import assert from 'node:assert/strict';
import { playMove } from '../../../server/src/core/edits/play-move';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';

/** `|` marks the current node, before and after. */
function check(before, played, after) {
  const text = before.replace('|', '');
  const record = parseRecord(text);
  const move = record.gameType!.readMove(played, 1, played.length);
  const { edits, offset } = playMove(record, record.tree.nodeAt(before.indexOf('|')), played[0], move);
  const edited = applyEdits(text, edits);
  assert.equal(`${edited.slice(0, offset)}|${edited.slice(offset)}`, after);
}

describe('playMove', () => {
  it('steps into a child that has the move', () => {
    check('(;|SZ[9](;B[aa])(;B[bb]))', 'Bbb', '(;SZ[9](;B[aa])(;|B[bb]))');
    check('(;|SZ[9];B[tt])', 'B', '(;SZ[9];|B[tt])');
  });

  it('appends to a line', () => {
    check('(|;)', 'Baa', '(;;|B[aa])');
    check('(;SZ[9];|B[aa])\n', 'Wbb', '(;SZ[9];B[aa];|W[bb])\n');
    check('(;SZ[9] ;|B[aa] )', 'Wbb', '(;SZ[9] ;B[aa] ;|W[bb] )');
  });

  it('opens a variation', () => {
    check('(;|SZ[9];B[aa];W[bb])', 'Bcc', '(;SZ[9](;B[aa];W[bb])(;|B[cc]))');
    check('(;|SZ[9];B[aa](;W[bb])(;W[cc]))', 'Waa', '(;SZ[9](;B[aa](;W[bb])(;W[cc]))(;|W[aa]))');
    check('(;|SZ[9](;B[aa])(;B[bb]))', 'Bcc', '(;SZ[9](;B[aa])(;B[bb])(;|B[cc]))');
  });

  it('keeps to one node a line, with its indentation and line ends', () => {
    check('(;SZ[9]\r\n  ;B[aa]\r\n  ;|W[bb]\r\n)', 'Bcc', '(;SZ[9]\r\n  ;B[aa]\r\n  ;W[bb]\r\n  ;|B[cc]\r\n)');
    check('(;|FF[4]\r\nSZ[9])', 'Bcc', '(;FF[4]\r\nSZ[9]\r\n;|B[cc])');
  });

  it('fills a line as far as the lines before it', () => {
    check('(;\n;B[aa];W[bb]\n;|B[cc])', 'Wdd', '(;\n;B[aa];W[bb]\n;B[cc];|W[dd])');
    check('(;\n;B[aa];W[bb]\n;B[cc];|W[dd])', 'Bee', '(;\n;B[aa];W[bb]\n;B[cc];W[dd]\n;|B[ee])');
  });

  it('starts variations on lines of their own in a text that has lines', () => {
    check('(;\n;|B[aa];W[bb])', 'Wcc', '(;\n;B[aa]\n(;W[bb])\n(;|W[cc]))');
    check('(;\n ;|B[aa]\n ;W[bb]\n)', 'Wcc', '(;\n ;B[aa]\n (;W[bb])\n (;|W[cc])\n)');
    check('(;|SZ[9]\n  (;B[aa])\n\n  (;B[bb]))', 'Bcc', '(;SZ[9]\n  (;B[aa])\n\n  (;B[bb])\n  (;|B[cc]))');
  });

  it('nests where every move is nested', () => {
    check('(;SZ[9]\n(;B[aa]\n(;|W[bb])))', 'Bcc', '(;SZ[9]\n(;B[aa]\n(;W[bb]\n(;|B[cc]))))');
  });

  it('writes a pass as the format of the file does', () => {
    check('(;|FF[4])', 'B', '(;FF[4];|B[])');
    check('(;|FF[3])', 'B', '(;FF[3];|B[tt])');
    check('(;|FF[3]SZ[21])', 'B', '(;FF[3]SZ[21];|B[])');
  });
});

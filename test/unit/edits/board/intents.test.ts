import assert from 'node:assert/strict';
import { editFor } from '../../../../server/src/core/edits/board/intents';
import { pointAt } from '../../../../server/src/core/games/point';
import { parseRecord } from '../../../../server/src/core/record/game-record';
import { applyEdits } from '../../../../server/src/core/syntax/edit';

const at = (name) => pointAt(name.charCodeAt(0) - 97, name.charCodeAt(1) - 97);
const play = (name) => ({ type: 'play', move: at(name) });
const setup = (name, color?) => ({ type: 'setup', point: at(name), color });
const mark = (name, id) => ({ type: 'mark', point: at(name), id });
const label = (name, given) => ({ type: 'label', point: at(name), label: given });
const line = (from, to, id) => ({ type: 'line', from: at(from), to: at(to), id });
const comment = (replaces, text) => ({ type: 'comment', replaces: [replaces], text });

/** `|` marks the current node, before and after. A pattern stands for a refusal. */
function check(before, intent, after) {
  const text = before.replace('|', '');
  const record = parseRecord(text);
  const result = editFor(record, record.tree.nodeAt(before.indexOf('|')), intent);
  if ('refusal' in result) return assert.match(result.refusal, after);
  const edited = applyEdits(text, result.edits);
  assert.equal(`${edited.slice(0, result.offset)}|${edited.slice(result.offset)}`, after);
  return result.edits;
}

describe('board edits', () => {
  it('play for the side whose turn it is', () => {
    check('(;|HA[2]AB[aa][bb])', play('cc'), '(;HA[2]AB[aa][bb];|W[cc])');
    check('(;|PL[W])', play('cc'), '(;PL[W];|W[cc])');
  });

  it('refuse an illegal move, but follow a recorded one', () => {
    check('(;|B[aa])', play('aa'), /on a stone/);
    check('(;|B[aa];W[aa])', play('aa'), '(;B[aa];|W[aa])');
    check('(;|B[aa];B[bb])', play('bb'), '(;B[aa];|B[bb])');
  });

  it('refuse a point off the board', () => {
    for (const intent of [play('ac'), setup('ba', 'B'), mark('bb', 'TR'), line('aa', 'ab', 'AR')])
      check('(;|SZ[1])', intent, /no longer on the board/);
  });

  it('set up stones, and write nothing that the position says already', () => {
    check('(|;)', setup('aa', 'B'), '(;|AB[aa])');
    check('(;|AB[aa];B[cc])', setup('aa', 'B'), '(|;;B[cc])');
    check('(;|AB[aa] ;B[cc])', setup('aa', 'W'), '(;|AW[aa] ;B[cc])');
    check('(;|AddBlack[aa]\n [bb]C[x])', setup('cc', 'B'), '(;|AddBlack[aa]\n [bb][cc]C[x])');
    check('(;AB[aa];|AW[aa]C[x])', setup('aa', 'B'), '(;AB[aa];|C[x])');
    check('(;|SZ[9])', setup('aa'), '(;|SZ[9])');
  });

  it('give setup after a move a node of its own', () => {
    check('(;|B[aa])', setup('aa'), '(;B[aa];|AE[aa])');
    check('(;|B[aa];W[bb])', { type: 'switchPlayer' }, '(;B[aa](;W[bb])(;|PL[B]))');
    check('(;|PL[W]SZ[9])', { type: 'switchPlayer' }, '(;|PL[B]SZ[9])');
  });

  it('remove a node that setup leaves empty, unless play goes on from it', () => {
    check('(;B[aa];|AB[bb])', setup('bb', 'B'), '(;|B[aa])');
    check('(;B[aa](;W[cc])(;|AE[aa]))', setup('aa', 'B'), '(;|B[aa];W[cc])');
    check('(;B[aa];|PL[B])', { type: 'switchPlayer' }, '(;|B[aa])');
    check('(;B[aa];|AB[bb]PL[B])', { type: 'switchPlayer' }, '(;B[aa];|AB[bb])');
    check('(;B[aa];|AB[bb];W[cc])', setup('bb', 'B'), '(;B[aa]|;;W[cc])');
  });

  it('remove the labels and marks of the obsolete L and M', () => {
    check('(;|L[aa])', label('aa', { next: 'letter' }), '(|;)');
    check('(;|L[aa][bb][cc])', label('aa', { next: 'letter' }), '(;|LB[bb:B][cc:C])');
    check('(;|L[aa][bb][cc]LB[cc:x])', label('bb', { text: 'y' }), '(;|L[aa]LB[cc:x][bb:y])');
    check('(;|L[aa]LB[aa:x]C[])', label('aa', { next: 'number' }), '(;|C[])');
    check('(;|AB[aa]M[aa][bb])', mark('aa', 'TR'), '(;|AB[aa]M[bb])');
    check('(;|AB[aa]M[aa][bb])', mark('bb', 'MA'), '(;|AB[aa]M[aa])');
  });

  it('append to a comment', () => {
    check('(;|C[a\\]])', { type: 'appendComment', text: ' b]' }, '(;|C[a\\] b\\]])');
  });

  it('delete no text that the board does not show', () => {
    check('(;SZ[9];|B[aa];W[bb] a note ;B[cc];W[dd])', { type: 'deleteNode' }, /syntax error/);
    check('(;SZ[9](;|B[aa]C[good)(;B[bb];W[cc])(;B[dd]))', { type: 'deleteNode' }, /syntax error/);
    check('(;SZ[9](;B[ee])(;|B[aa];W[bb]C[a]b];B[cc]))', { type: 'deleteVariation' }, /syntax error/);
  });

  it('cut a point out of a rectangle', () => {
    check('(;|AB[aa:cc])', setup('bb'), '(;|AB[aa:ca][ab:ac][cb:cc][bc])');
    check('(;|TR[aa:ab])', mark('aa', 'TR'), '(;|TR[ab])');
  });

  it('keep one mark of a kind on a point', () => {
    check('(;|TR[aa][bb]TB[aa])', mark('aa', 'SQ'), '(;|TR[bb]TB[aa]SQ[aa])');
    check('(;|TB[aa]TW[])', mark('aa', 'TW'), '(;|TW[aa])');
  });

  it('carry inherited dimming along', () => {
    check('(;DD[aa];|B[cc])', mark('bb', 'DD'), '(;DD[aa];|B[cc]DD[aa][bb])');
    check('(;DD[aa];|B[cc])', mark('aa', 'DD'), '(;DD[aa];|B[cc]DD[])');
    check('(;DD[aa];|B[cc]DD[aa][bb])', mark('bb', 'DD'), '(;DD[aa];|B[cc])');
    check('(;|DD[aa]C[x])', mark('aa', 'DD'), '(;|C[x])');
  });

  it('label with the first free letter or number, or with a text', () => {
    check('(;|LB[aa:a][bb:C])', label('cc', { next: 'letter' }), '(;|LB[aa:a][bb:C][cc:B])');
    check('(;|LB[aa:1][bb:C])', label('aa', { next: 'number' }), '(;|LB[bb:C])');
    check('(;|LB[aa:1])', label('aa', { text: 'x:]' }), '(;|LB[aa:x\\:\\]])');
  });

  it('remove a line that is drawn again', () => {
    check('(;|C[x]LN[aa:bb])', line('bb', 'aa', 'LN'), '(;|C[x])');
    check('(;|AR[aa:bb])', line('bb', 'aa', 'AR'), '(;|AR[aa:bb][bb:aa])');
  });

  it('change only what was typed of a comment', () => {
    const edits = check(
      '(;|C[one \\\ntwo\\: 😀])',
      comment('one two: 😀', 'one two:] 😀'),
      '(;|C[one \\\ntwo\\:\\] 😀])',
    );
    assert.deepEqual(edits, [{ start: 15, end: 15, text: '\\]' }]);
    check('(;|C[a\r\nb])', comment('a\nb', 'a\n\nb'), '(;|C[a\r\n\r\nb])');
    check('(;|C[a]N[x]C[b])', comment('a\n\nb', 'a\n\nbc'), '(;|C[a\n\nbc]N[x])');
    check('(;|N[x] C[a])', comment('a', ''), '(;|N[x])');
  });

  it('do not overwrite a comment that the user has not seen', () => {
    check('(;|C[new])', comment('old', 'older'), /has changed/);
  });

  it('go to the parent of what they delete', () => {
    check('(;SZ[9](;B[aa];|W[bb])(;B[cc]))', { type: 'deleteNode' }, '(;SZ[9](;|B[aa])(;B[cc]))');
    check('(;SZ[9](;B[aa];|W[bb])(;B[cc]))', { type: 'deleteVariation' }, '(;|SZ[9];B[cc])');
    check('(;|SZ[9])', { type: 'deleteNode' }, /first node/);
    check('(;SZ[9];|B[aa])', { type: 'deleteVariation' }, /not in a variation/);
    check('(;SZ[9];|B[aa])', { type: 'promote' }, /main line/);
  });

  it('keep away from broken syntax, and only from that', () => {
    check('(;B[aa];|W[bb]C[never closed)', play('cc'), /syntax error/);
    check('(;|B[aa](;W[bb])(;W[cc])', play('dd'), /syntax error/);
    check('(;|B[aa](;W[bb])(;W[cc])', mark('aa', 'TR'), '(;|B[aa]TR[aa](;W[bb])(;W[cc])');
    check('(|;) x];B[aa])', comment('', 'a'), /syntax error/);
    check('Mail header\n(;C[a]b];B[aa];|W[bb])', play('cc'), 'Mail header\n(;C[a]b];B[aa];W[bb];|B[cc])');
  });

  it('comment on a game that has no board', () => {
    check('(;|GM[11])', comment('', 'x'), '(;|GM[11]C[x])');
    check('(;|GM[11])', play('aa'), /record of Hex/);
  });
});

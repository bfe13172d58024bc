import assert from 'node:assert/strict';
import type { IGrammar } from 'vscode-textmate';
import { loadGrammar, stretches, tokenize } from './tokenize';

describe('the SGF grammar', () => {
  let grammar: IGrammar;
  before(async () => (grammar = await loadGrammar('source.sgf')));

  function check(text: string, expected: Record<string, string[]>) {
    for (const [scope, parts] of Object.entries(expected)) {
      assert.deepEqual(stretches(grammar, text, scope), parts, `${scope} in ${text}`);
    }
  }
  const BLACK = 'meta.property.move.black';
  const WHITE = 'meta.property.move.white';

  it('tells black moves from white ones, and from identifiers that start alike', () => {
    check('(;B[pd]BL[9];W[]WL[8]BW[x];B [tt])', { [BLACK]: ['B[pd]', 'B [tt]'], [WHITE]: ['W[]'] });
  });

  it('leaves private and misspelt identifiers unknown', () => {
    check('(;KGSDE[aa];XB[aa];B2[aa];ABC[aa])', {
      'meta.property.unknown': ['KGSDE[aa]', 'XB[aa]', 'B2[aa]', 'ABC[aa]'],
    });
  });

  it('skips lower-case letters in identifiers', () => {
    check('(;CoPyright[x];AddBlack[aa];White[bb];Comment[hi])', {
      'meta.property.game-info': ['CoPyright[x]'],
      'meta.property.setup': ['AddBlack[aa]'],
      [WHITE]: ['White[bb]'],
      comment: ['hi'],
    });
  });

  it('follows a list of values over line breaks', () => {
    check('(;AB\n[aa]\n\n[bb] [cc];B[dd])', { 'meta.property.setup': ['AB[aa][bb] [cc]'], [BLACK]: ['B[dd]'] });
  });

  it('keeps everything up to the closing bracket in a text', () => {
    check('(;C[one :)\n(;B[aa\\] two]GN[a;W[b];W[bb])', {
      comment: ['one :)(;B[aa\\] two'],
      string: ['a;W[b'],
      [BLACK]: [],
      [WHITE]: ['W[bb]'],
    });
  });

  it('marks escapes and soft line breaks', () => {
    check('(;C[a\\]b\\\nc\\\\];B[aa])', { 'constant.character.escape': ['\\]', '\\', '\\\\'], [BLACK]: ['B[aa]'] });
  });

  it('hides parentheses in any value from bracket matching', () => {
    check('(;C[(]PB[)]LB[aa:(]XX[)];B[e8(Q)];[(])', {
      'meta.value.sgf': ['[(]', '[)]', '[aa:(]', '[)]', '[e8(Q)]', '[(]'],
    });
  });

  it('ends a short value whose bracket is lost', () => {
    check('(;B[pd;W[dp])', { [BLACK]: ['B[pd'], [WHITE]: ['W[dp]'] });
    check('(;B[pd\n(;W[dp]))', { [BLACK]: ['B[pd'], [WHITE]: ['W[dp]'] });
    check('(;B[pd C[a; b];W[dp])', { [BLACK]: ['B[pd'], comment: ['a; b'], [WHITE]: ['W[dp]'] });
    check('(;B[pd)\nPlain words\n(;W[dp])', { 'meta.property': ['B[pd', 'W[dp]'] });
    check('(;AB[aa[bb]AW[cc;B[dd])', { 'meta.property.setup': ['AB[aa[bb]AW[cc'], [BLACK]: ['B[dd]'] });
  });

  it('leaves text around the trees plain', () => {
    const text = 'From: A (B C) [draft; See\n(;B[aa](;W[bb]))\nRE[x] [ (Next)\n(\n;W[cc])\nBye';
    check(text, { 'meta.property': ['B[aa]', 'W[bb]', 'W[cc]'], 'meta.value': ['[aa]', '[bb]', '[cc]'] });
  });

  it('colours on after a stray parenthesis, and without the first semicolon', () => {
    check('(;B[aa]);W[bb])', { [WHITE]: ['W[bb]'] });
    check('(;B[aa])\n;\nWhite[bb]);Black[cc])', { [WHITE]: ['White[bb]'], [BLACK]: ['B[aa]', 'Black[cc]'] });
    check('(SZ[9];W[bb])', { 'meta.property.root': ['SZ[9]'] });
  });

  it('keeps no state for nesting or for stray characters', () => {
    const depth = (text: string) => Math.max(...tokenize(grammar, text).map(({ scopes }) => scopes.length));
    for (const unit of ['(', '(;B[aa]', '(\n', '[', 'B[', 'C[', '\\', ')']) {
      assert.equal(depth(`(;${unit.repeat(2000)}`), depth(`(;${unit.repeat(2)}`), unit);
    }
  });
});

import assert from 'node:assert/strict';
import { refactor, REFACTORING_NAMES, type RefactoringName } from '../../../server/src/core/edits/refactorings';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';

/** The text before, with the cursor at `|`, and after. */
const EXAMPLES: Record<RefactoringName, [string, string]> = {
  'promote-variation': ['(;FF[4](;B[aa]) (;B|[bb]))', '(;FF[4](;B[bb]) (;B[aa]))'],
  'delete-variation': ['(;FF[4](;B[aa])(;B|[bb])(;B[cc]))', '(;FF[4](;B[aa])(;B[cc]))'],
  'compress-list': ['(;FF[4]AB[aa][ab]|)', '(;FF[4]AB[aa:ab])'],
  'expand-list': ['(;FF[4]A|B[aa:ab])', '(;FF[4]AB[aa][ab])'],
  flatten: ['(;FF[4](;B[aa](;W[bb])))', '(;FF[4];B[aa];W[bb])'],
  upgrade: ['(;FF[3];B[tt]L[aa])', '(;FF[4];B[]LB[aa:A])'],
  'rotate-clockwise': ['(;SZ[9];B[ab])', '(;SZ[9];B[ha])'],
  'rotate-anticlockwise': ['(;SZ[9];B[ab])', '(;SZ[9];B[bi])'],
  'rotate-180': ['(;SZ[9];B[ab])', '(;SZ[9];B[ih])'],
  'mirror-left-right': ['(;SZ[9];B[ab])', '(;SZ[9];B[ib])'],
  'mirror-top-bottom': ['(;SZ[9];B[ab])', '(;SZ[9];B[ah])'],
  'mirror-diagonal': ['(;SZ[9];B[ab])', '(;SZ[9];B[ba])'],
  'swap-colors': ['(;RE[B+R];B[ab])', '(;RE[W+R];W[ab])'],
  'strip-comments': ['(;GC[y];B[ab]C[x])', '(;GC[y];B[ab])'],
  'strip-analysis': ['(;;B[ab]C[x]SBKV[50])', '(;;B[ab]C[x])'],
};

function run(name, marked) {
  const text = marked.replace('|', '');
  const { edits, doubt } = refactor(
    name,
    parseRecord(text),
    marked.includes('|') ? { offset: marked.indexOf('|') } : {},
  );
  return [applyEdits(text, edits), doubt?.code];
}

describe('refactorings by name', () => {
  for (const name of REFACTORING_NAMES) {
    const [before, after] = EXAMPLES[name];
    it(name, () => assert.deepEqual(run(name, before), [after, undefined]));

    it(`${name} leaves a game in doubt alone`, () => {
      const doubtful = before.replace('(;', '(;C[good;W[ee]');
      assert.deepEqual(run(name, doubtful), [doubtful.replace('|', ''), 'swallowed-property']);
    });
  }

  it('do nothing to a game that they are not for', () =>
    assert.deepEqual(run('swap-colors', '(;GM[3];W[e2-e4])'), ['(;GM[3];W[e2-e4])', undefined]));
});

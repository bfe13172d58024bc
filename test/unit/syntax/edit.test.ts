import fc from 'fast-check';
import assert from 'node:assert/strict';
import { applyEdits, composeEdits } from '../../../server/src/core/syntax/edit';
import { SEEDED } from '../../support/games';

const steps = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.constantFrom('', 'X', 'YZ')), { maxLength: 6 });

function editsOf(text, list) {
  let end = 0;
  return list.map(([gap, length, inserted]) => {
    const start = Math.min(text.length, end + gap);
    end = Math.min(text.length, start + length);
    return { start, end, text: inserted };
  });
}

describe('composeEdits', () => {
  it('has the effect of both lists in turn', () => {
    fc.assert(
      fc.property(steps, steps, (a, b) => {
        const original = 'abcdefghijklmnop';
        const first = editsOf(original, a);
        const between = applyEdits(original, first);
        const second = editsOf(between, b);
        assert.equal(applyEdits(original, composeEdits(first, between, second)), applyEdits(between, second));
      }),
      SEEDED,
    );
  });

  it('leaves distant edits apart', () => {
    const composed = composeEdits([{ start: 0, end: 1, text: 'XY' }], 'XYbcd', [{ start: 4, end: 5, text: '' }]);
    assert.deepEqual(composed, [
      { start: 0, end: 1, text: 'XY' },
      { start: 3, end: 4, text: '' },
    ]);
  });
});

import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseKifu, reparseKifu } from '../../../server/src/record/parse';
import { applyEdits } from '../../../server/src/syntax/edit';
import { editOfSlip, slips } from '../../support/damage';
import { collectionTexts, SEEDED } from '../../support/games';

const contentOf = (tree) => ({
  span: [tree.start, tree.end],
  faults: tree.faults,
  bracketed: [...tree.bracketedTexts],
  nodes: tree.nodes.subarray(0, tree.nodeCount * 4),
  properties: tree.properties.subarray(0, tree.propertyCount * 3),
  values: tree.values.subarray(0, tree.valueCount * 2),
  variations: tree.variations.subarray(0, tree.variationCount * 3),
});

describe('parsing one variation again', () => {
  it('gives the tree of a whole reading, or gives up', () => {
    const outcomes = { spared: 0, all: 0 };
    fc.assert(
      fc.property(collectionTexts, fc.array(slips, { minLength: 1, maxLength: 30 }), (text, list) => {
        let { tree } = parseKifu(text);
        for (const slip of list) {
          const edit = editOfSlip(tree.text, slip);
          const edited = applyEdits(tree.text, [edit]);
          const reparsed = reparseKifu(tree, edited, { head: edit.start, tail: tree.text.length - edit.end })?.tree;
          outcomes.all++;
          if (!reparsed) continue;
          outcomes.spared++;
          const whole = parseKifu(edited).tree;
          assert.deepEqual(contentOf(reparsed), contentOf(whole));
          assert.ok(reparsed.reach >= whole.reach && !whole.lookedFar);
          tree = reparsed;
        }
      }),
      SEEDED,
    );
    assert.ok(outcomes.spared > outcomes.all / 50, `only ${outcomes.spared} of ${outcomes.all} edits were local`);
  });
});

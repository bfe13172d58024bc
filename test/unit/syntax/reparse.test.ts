import fc from 'fast-check';
import assert from 'node:assert/strict';
import { parseRecord, reparseRecord } from '../../../server/src/core/record/game-record';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { editOfSlip, slips } from '../../support/damage';
import { branchingTexts, collectionTexts, SEEDED } from '../../support/games';

const contentOf = (tree) => ({
  span: [tree.start, tree.end],
  faults: tree.faults,
  bracketed: [...tree.bracketedTexts],
  nodes: tree.nodes.subarray(0, tree.nodeCount * 4),
  properties: tree.properties.subarray(0, tree.propertyCount * 3),
  values: tree.values.subarray(0, tree.valueCount * 2),
  variations: Array.from({ length: tree.variationCount }, (_, each) => [
    tree.variationNode(each),
    tree.variationSpan(each),
  ]),
});

function reparse(tree, edit) {
  const earlier = { tree, head: edit.start, tail: tree.text.length - edit.end };
  return reparseRecord(applyEdits(tree.text, [edit]), earlier).tree;
}

/** Types `typed` at the `|`, and gives the moves of the nodes that are kept. */
function keptAfter(marked, typed) {
  const { tree } = parseRecord(marked.replace('|', ''));
  const start = marked.indexOf('|');
  const edited = reparse(tree, { start, end: start, text: typed });
  assert.deepEqual(contentOf(edited), contentOf(parseRecord(edited.text).tree));
  return edited.history
    .at(-1)!
    .kept.flatMap(({ from, to, first }) => Array.from({ length: to - from }, (_, index) => first + index))
    .map((node) => edited.text.substr(edited.nodeStart(node) + 3, 2))
    .join(' ');
}

describe('parsing an edited game', () => {
  it('keeps the variations beside the edit, and not those below it', () =>
    assert.equal(keptAfter('(;(;B[aa];W[ab])(;B[ba]|(;W[bb])(;W[bc]))(;B[ca]))', 'C[x]'), 'aa ab ca'));

  it('does so after the last variation, and with a fault elsewhere', () => {
    assert.equal(keptAfter('(;(;B[aa])(;B[ba])(;B[ca])|)', '(;B[da])'), 'aa ba ca');
    assert.equal(keptAfter('Text\n(;(;B[aa;W[ab])(;B[ba])(;B[ca]|))', ';W[cb]'), 'ba');
  });

  it('keeps none that comes to hang on another node', () =>
    assert.equal(keptAfter('(;B[aa]|(;W[ba])(;W[ca]))', ';W[ab];B[ac]'), ''));

  it('gives the tree of a whole reading', () => {
    fc.assert(
      fc.property(
        fc.oneof(branchingTexts, collectionTexts),
        fc.array(fc.tuple(slips, fc.boolean()), { maxLength: 30, size: 'max' }),
        (text, list) => {
          let { tree } = parseRecord(text);
          for (const [slip, isKept] of list) {
            const edited = reparse(tree, editOfSlip(tree.text, slip));
            const whole = parseRecord(edited.text).tree;
            assert.deepEqual(contentOf(edited), contentOf(whole));
            assert.ok(edited.reach >= whole.reach);
            if (isKept) tree = edited;
          }
        },
      ),
      SEEDED,
    );
  });
});

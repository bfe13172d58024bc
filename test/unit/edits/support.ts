import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Decoder } from '../../../server/src/core/properties/decoder';
import { parseRecord } from '../../../server/src/core/record/game-record';
import { sceneAt } from '../../../server/src/core/record/position';
import { OpenFile } from '../../../server/src/core/editor/open-file';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { collectionTexts, SEEDED } from '../../support/games';

export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);
export const nodesOf = ({ tree }) => range(0, tree.nodeCount);
const propertiesOf = ({ tree }, node) => range(tree.firstProperty(node), tree.endProperty(node));

/** The text after a refactoring of the node at `|`, or of the root. */
export function edited(marked, refactor) {
  const text = marked.replace('|', '');
  const { record, node } = new OpenFile(text).locate(Math.max(0, marked.indexOf('|')));
  return applyEdits(text, refactor(record, node));
}

export function decodedNode(record, node) {
  const { tree } = record;
  const decoder = new Decoder(record);
  return propertiesOf(record, node).map((property) => ({
    id: tree.identifier(property),
    values: range(tree.firstValue(property), tree.endValue(property)).map((value) => decoder.value(property, value)),
  }));
}

/** The position at every node with all that is drawn on it, its lists of points in a fixed order. */
export function scenesOf(record) {
  const sorted = (points) => points?.toSorted((a, b) => a - b);
  return nodesOf(record).map((node) => {
    const scene = sceneAt(record, record.gameType, node);
    const marks = Object.fromEntries(Object.entries(scene.marks).map(([mark, points]) => [mark, sorted(points)]));
    return { ...scene, marks, visible: sorted(scene.visible) };
  });
}

/**
 * Refactors a random node of a random game of random collections. Checks that the edits do not overlap, leave the
 * text around the game alone and make valid syntax; `compare` gets the game before and after, and the node.
 */
export function checkEverywhere(refactor, compare, texts = collectionTexts) {
  let changed = 0;
  const property = fc.property(texts, fc.noBias(fc.nat()), fc.noBias(fc.nat()), (text, anyGame, anyNode) => {
    const file = new OpenFile(text);
    const before = file.record(anyGame % file.gameCount);
    const node = anyNode % before.tree.nodeCount;
    const edits = refactor(before, node);
    let { start: reached } = before.tree.variationSpan(0);
    for (const { start, end } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      assert.ok(start >= reached && end >= start && end < before.tree.variationSpan(0).end);
      reached = end;
    }
    const after = parseRecord(applyEdits(text, edits), before.tree.start);
    assert.deepEqual(after.tree.faults, []);
    compare(before, after, node);
    if (edits.length > 0) changed++;
  });
  fc.assert(property, SEEDED);
  assert.ok(changed >= SEEDED.numRuns / 50, `Only ${changed} texts were changed.`);
}

import SabakiBoard from '@sabaki/go-board';
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { checkText } from '../../../../server/src/core/checks/check';
import { BoardEditor } from '../../../../server/src/core/edits/board/board-editor';
import { editFor } from '../../../../server/src/core/edits/board/intents';
import { columnOf, pointAt, rowOf } from '../../../../server/src/core/games/point';
import { commentOf } from '../../../../server/src/core/properties/node-values';
import { parseRecord } from '../../../../server/src/core/record/game-record';
import { branchOf } from '../../../../server/src/core/record/branches';
import { MARK_OF_PROPERTY } from '../../../../server/src/core/record/markup';
import { sceneAt } from '../../../../server/src/core/record/position';
import { breaksGame } from '../../../../server/src/core/syntax/fault';
import { applyEdits } from '../../../../server/src/core/syntax/edit';
import { damagedTexts } from '../../../support/damage';
import { gameTexts, SEEDED } from '../../../support/games';

// Every generated board has this corner, and it is small enough for edits to meet.
const point = fc.tuple(fc.nat(3), fc.nat(3)).map(([column, row]) => pointAt(column, row));
const prose = fc.string({ unit: fc.constantFrom(...'a :;()[]\\\n😀', 'B[aa]'), maxLength: 8 });
const intent = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });
const intents = fc.oneof(
  { arbitrary: intent('play', { move: fc.oneof(point, point, point, fc.constant(0)) }), weight: 6 },
  { arbitrary: intent('setup', { point, color: fc.constantFrom('B', 'W', undefined) }), weight: 3 },
  { arbitrary: intent('mark', { point, id: fc.constantFrom(...Object.keys(MARK_OF_PROPERTY), 'DD') }), weight: 3 },
  intent('label', { point, label: fc.oneof(fc.record({ text: prose }), fc.constant({ next: 'letter' })) }),
  intent('line', { from: point, to: point, id: fc.constantFrom('AR', 'LN') }),
  intent('comment', { text: prose }),
  fc.constantFrom('switchPlayer', 'deleteNode', 'deleteVariation', 'promote').map((type) => ({ type })),
  { arbitrary: intent('goTo', { node: fc.nat() }), weight: 2 },
);

/** The rows that the intent should give, by Sabaki's board. */
function expectedRows(record, node, before, wanted, mover) {
  const rowsAt = (other) => sceneAt(record, record.gameType, other).rows;
  if (wanted.type === 'deleteNode') return rowsAt(record.tree.parent(node));
  if (wanted.type === 'deleteVariation') return rowsAt(record.tree.parent(branchOf(record.tree, node)));
  let board = new SabakiBoard(before.rows.map((row) => [...row].map((piece) => 'O.X'.indexOf(piece) - 1)));
  const vertex = (each): [number, number] => [columnOf(each), rowOf(each)];
  const sign = (color) => (color === undefined ? 0 : color === 'B' ? 1 : -1);
  if (wanted.type === 'play' && wanted.move !== 0) board = board.makeMove(sign(mover), vertex(wanted.move));
  if (wanted.type === 'setup')
    board.set(vertex(wanted.point), board.get(vertex(wanted.point)) === sign(wanted.color) ? 0 : sign(wanted.color));
  return board.signMap.map((row) => row.map((each) => 'O.X'[each + 1]).join(''));
}

function assertMarkup(before, after, wanted) {
  const toggles = (has) => assert.equal(has(after), !has(before));
  const { type, id, from, to } = wanted;
  if (type === 'mark') toggles(({ marks }) => marks[MARK_OF_PROPERTY[id] ?? 'greyed'].includes(wanted.point));
  if (type === 'label' && wanted.label.next)
    toggles(({ labels }) => labels.some((each) => each.point === wanted.point));
  if (type === 'line' && id === 'AR' && from !== to)
    toggles(({ lines }) => lines.some((each) => each.arrow && each.from === from && each.to === to));
  if (type === 'comment') assert.equal(after.comment, wanted.text);
  if (type === 'switchPlayer') assert.notEqual(after.toPlay, before.toPlay);
}

describe('any sequence of board edits', () => {
  it('gives a file with no errors and the expected position', () => {
    let edited = 0;
    const property = fc.property(gameTexts, fc.array(intents, { maxLength: 30, size: 'max' }), (original, sequence) => {
      let text = original;
      let record = parseRecord(text);
      let node = 0;
      for (const wanted of sequence) {
        if (wanted.type === 'goTo') {
          node = wanted.node % record.tree.nodeCount;
          continue;
        }
        const before = sceneAt(record, record.gameType!, node);
        const result = editFor(record, node, { ...wanted, replaces: [before.comment] });
        if ('refusal' in result) {
          assert.match(result.refusal, /on a stone|suicide|ko at once|first node|not in a variation|main line/);
          continue;
        }
        text = applyEdits(text, result.edits);
        const next = parseRecord(text);
        const reached = next.tree.nodeAt(result.offset);
        const after = sceneAt(next, next.gameType!, reached);
        const mover = result.edits.length > 0 ? before.toPlay : after.toPlay === 'B' ? 'W' : 'B';
        assert.deepEqual(after.rows, expectedRows(record, node, before, wanted, mover));
        assertMarkup(before, after, wanted);
        if (wanted.type === 'promote') assert.equal(next.tree.pathTo(reached).length, reached + 1);
        assert.deepEqual(
          checkText(text).diagnostics.filter(({ severity }) => severity === 'error'),
          [],
        );
        if (record.tree.text.includes('\r\n')) assert.doesNotMatch(text, /[^\r]\n/);
        [record, node] = [next, reached];
        edited += result.edits.length;
      }
    });
    fc.assert(property, SEEDED);
    assert.ok(edited > SEEDED.numRuns);
  });
});

describe('setup or a change of turn, done twice', () => {
  it('leaves the text and the current node as they were', () => {
    const toggles = fc.oneof(
      intent('setup', { point, color: fc.constantFrom('B', 'W', undefined) }),
      intent('switchPlayer'),
    );
    const property = fc.property(gameTexts, fc.nat(), toggles, (original, index, wanted) => {
      const editor = new BoardEditor();
      let record = parseRecord(original);
      const start = index % record.tree.nodeCount;
      let node = start;
      for (let time = 0; time < 2; time++) {
        const { edits, offset } = editor.edit(record, node, wanted);
        record = parseRecord(applyEdits(record.tree.text, edits));
        node = record.tree.nodeAt(offset);
      }
      assert.deepEqual([record.tree.text, node], [original, start]);
    });
    fc.assert(property, SEEDED);
  });
});

/** The values of all nodes but one, as they are read. */
const valuesOutside = (tree, skipped) =>
  Array.from({ length: tree.nodeCount }, (_, node) => (node === skipped ? [] : tree.propertyIds(node)))
    .flat()
    .flatMap((property) => tree.valueIds(property).map((value) => `${tree.identifier(property)}[${tree.raw(value)}]`));

describe('a board edit of a damaged text', () => {
  it('breaks nothing more, drops no broken text, and buries no value', () => {
    const property = fc.property(damagedTexts, fc.nat(), intents, (text, place, wanted) => {
      const record = parseRecord(text);
      const { tree } = record;
      fc.pre(wanted.type !== 'goTo' && tree.nodeCount > 0);
      const node = place % tree.nodeCount;
      const result = editFor(record, node, { ...wanted, replaces: [commentOf(tree, node)] });
      if ('refusal' in result) return;
      const after = parseRecord(applyEdits(text, result.edits)).tree;
      assert.ok(after.faults.length <= tree.faults.length);
      for (const { start, end } of tree.faults.filter(breaksGame))
        assert.ok(!result.edits.some((edit) => edit.start < end && start < edit.end));
      if (wanted.type.startsWith('delete')) return;
      const kept = valuesOutside(after, -1);
      for (const value of valuesOutside(tree, node)) {
        assert.ok(kept.includes(value), value);
        kept.splice(kept.indexOf(value), 1);
      }
    });
    fc.assert(property, SEEDED);
  });
});

import assert from 'node:assert/strict';
import { CurrentNode } from '../../../client/src/board/current-node';
import { insert, remove } from '../../../server/src/core/syntax/edit';
import { editorAt, FakeText } from './board-support';

function open(...editors) {
  const text = new FakeText('x'.repeat(100), editors);
  const current = (text.current = new CurrentNode(text, () => {}));
  const report = (editor, offset, cause) => {
    editor.offset = offset;
    current.onCursorMoved(editor, cause);
  };
  return { text, current, report };
}

describe("the board's current node", () => {
  it('starts at the active editor, follows the user in any editor, and moves them all', () => {
    const editors = [editorAt(5), editorAt(9)];
    const { current, report } = open(...editors);
    assert.equal(current.cursor.offset, 5);
    report(editors[1], 20, 'user');
    assert.equal(current.cursor.offset, 20);
    current.moveTo(500);
    assert.deepEqual([current.cursor.offset, ...editors.map(({ offset }) => offset)], [100, 100, 100]);
  });

  it('is not pulled back by the late reports of its own moves', () => {
    const editor = editorAt(0);
    const { current, report } = open(editor);
    for (const offset of [10, 20, 30]) current.moveTo(offset);
    for (const offset of [10, 20, 30]) {
      report(editor, offset, 'command');
      assert.equal(current.cursor.offset, 30);
    }
    report(editor, 10, 'command');
    assert.equal(current.cursor.offset, 10);
  });

  it('brings along an editor that appears, whatever cursor VS Code restores in it', () => {
    const { text, current, report } = open();
    current.moveTo(40);
    const editor = editorAt(0);
    text.editors = [editor];
    current.onEditorsChanged();
    assert.equal(editor.offset, 40);
    report(editor, 7, 'editor');
    current.onEditorActivated(editor);
    assert.equal(current.cursor.offset, 40);
  });

  it('moves with the text, and so do the lines that it has visited', () => {
    const { text, current } = open();
    current.cursor = { offset: 50, trail: [5, 80] };
    text.change([insert(10, 'abc')]);
    assert.deepEqual(current.cursor, { offset: 53, trail: [5, 83] });
  });

  it('goes back and forth with the undo and redo of its own edit', async () => {
    const editor = editorAt(10);
    const { text, current, report } = open(editor);
    await current.edit([insert(60, ';B[aa]')], { offset: 61, trail: [] }, current.deliberateMoves);
    assert.equal(current.cursor.offset, 61);
    text.change([remove({ start: 60, end: 66 })], 'undo');
    report(editor, 60, 'editor');
    assert.deepEqual([current.cursor.offset, editor.offset], [10, 10]);
    text.change([insert(60, ';B[aa]')], 'redo');
    assert.equal(current.cursor.offset, 61);
  });

  it('does not take the undo of typing for that of its own earlier edit', async () => {
    const { text, current } = open(editorAt(10));
    await current.edit([insert(60, ';B[aa]')], { offset: 61, trail: [] }, current.deliberateMoves);
    text.change([insert(90, 'y')]);
    text.change([remove({ start: 90, end: 91 })], 'undo');
    assert.equal(current.cursor.offset, 61);
  });

  it('stays where it was moved while its edit was on the way', async () => {
    const { current } = open();
    const moves = current.deliberateMoves;
    current.moveTo(30);
    await current.edit([insert(60, 'C[x]')], { offset: 59, trail: [] }, moves);
    assert.equal(current.cursor.offset, 30);
  });
});

import assert from 'node:assert/strict';
import { setImmediate as settle } from 'node:timers/promises';
import { Session } from '../../../client/src/board/session';
import { insert } from '../../../server/src/core/syntax/edit';
import { editorAt, FakeText } from './board-support';

const step = { type: 'step', by: 1 };
const pass = { type: 'play', move: 0 };
const comment = { type: 'appendComment', text: 'x' };

/** A server for which each character is a node, and each edit adds a `+` behind the current one. */
function replyTo({ intent, offset, trail, version }) {
  if (intent && intent.type !== 'step') return { version, trail, offset: offset + 1, edits: [insert(offset + 1, '+')] };
  return { version, trail, offset: offset + (intent?.by ?? 0), view: `at ${offset + (intent?.by ?? 0)}` };
}

function open({ isPlaying = false } = {}) {
  const editor = editorAt(0);
  const text = new FakeText('abcdef', [editor]);
  const log = [];
  const requests = [];
  const server = {
    ask: (params) => new Promise((resolve, reject) => requests.push({ reject, send: () => resolve(replyTo(params)) })),
    isPlaying: () => isPlaying,
    play: async (move) => void log.push(`opponent gets ${move}`),
  };
  const screen = {
    shows: () => true,
    draw: ({ view }) => log.push(view),
    post: ({ text: refusal }) => log.push(refusal),
    focus: () => log.push('focus'),
    wantsMoveNumbers: () => false,
  };
  const session = new Session(server, screen, text);
  text.current = session.current;
  const add = (...tasks) =>
    tasks.forEach((task) => session.add({ task, finish: (ok) => log.push(ok ? 'done' : 'failed') }));
  /** Answers requests until there are no more. `meanwhile` runs before each answer. */
  async function answer(meanwhile = () => {}) {
    for (await settle(); requests.length > 0; await settle()) {
      meanwhile();
      requests.shift().send();
    }
  }
  return { session, text, editor, log, requests, add, answer };
}

describe("the board's session", () => {
  it('does each task on the text and at the node that the last one left', async () => {
    const { text, editor, log, add, answer } = open();
    add(pass, step, pass);
    await answer();
    assert.deepEqual([text.content, editor.offset], ['a+b+cdef', 3]);
    assert.deepEqual(log, ['done', 'at 2', 'done', 'at 3', 'done']);
  });

  it('goes to the node that it added, though another change follows before VS Code answers', async () => {
    const { text, add, answer } = open();
    const apply = text.apply.bind(text);
    text.apply = (edits) => apply(edits).finally(() => text.change([insert(0, '.')]));
    text.current.moveTo(1);
    add(pass);
    await answer();
    assert.deepEqual([text.content, text.current.cursor.offset], ['.ab+cdef', 3]);
  });

  it('draws an edit before it reports it done', async () => {
    const { log, add, answer } = open();
    add(comment);
    await answer();
    assert.deepEqual(log, ['at 1', 'done']);
  });

  for (const [task, outcome, content] of [
    [pass, 'failed', 'abcdef'],
    [comment, 'done', 'a+bcdef'],
  ]) {
    it(`applies no reply for an older text: ${task.type} has ${outcome} after long typing`, async () => {
      const { text, log, add, answer } = open();
      let keys = 20;
      add(task);
      await answer(() => keys-- > 0 && text.change([insert(text.content.length, '.')]));
      assert.equal(text.content.replaceAll('.', ''), content);
      assert.ok(log.includes(outcome));
    });
  }

  for (const [cause, offset] of Object.entries({ user: 4, editor: 1 })) {
    it(`ends at ${offset} when the ${cause} moves the cursor during a step`, async () => {
      const { session, editor, add, answer } = open();
      add(step);
      editor.offset = 4;
      session.current.onCursorMoved(editor, cause);
      await answer();
      assert.deepEqual([session.current.cursor.offset, editor.offset], [offset, offset]);
    });
  }

  for (const [lock, message] of Object.entries({ readOnly: /read-only/, gone: /deleted or moved/ })) {
    it(`neither edits, undoes nor plays in a file that is ${lock}`, async () => {
      for (const [task, isPlaying] of [[pass], [pass, true], [{ type: 'undo' }]]) {
        const { text, log, add, answer } = open({ isPlaying });
        text.locked = lock;
        add(task);
        await answer();
        assert.deepEqual([text.version, text.commands, log.slice(1)], [1, [], ['failed']]);
        assert.match(log[0], message);
      }
    });
  }

  it('leaves a move to the game that is being played', async () => {
    const { text, log, add, answer } = open({ isPlaying: true });
    add(pass);
    await answer();
    assert.deepEqual([text.version, log], [1, ['opponent gets 0', 'done']]);
  });

  it('goes on after a request fails', async () => {
    const { log, requests, add, answer } = open();
    add(pass, step);
    requests.shift().reject(new Error('Connection closed'));
    await answer();
    assert.deepEqual(log, ['The board could not do that: Connection closed', 'failed', 'at 1', 'done']);
  });

  it('hands over the jobs that have had no effect when its document closes', async () => {
    const { session, text, log, add, answer } = open();
    add(pass, step);
    assert.deepEqual(
      session.close().map(({ task }) => task),
      [pass, step],
    );
    await answer();
    assert.deepEqual([text.version, log], [1, []]);
  });

  it('does not hand over an edit that it has begun to write', async () => {
    const { session, text, add, answer } = open();
    let left;
    text.apply = async () => ((left = session.close()), true);
    add(pass, step);
    await answer();
    assert.deepEqual(
      left.map(({ task }) => task),
      [step],
    );
  });

  it('still writes a comment after the board has closed', async () => {
    const { session, text, add, answer } = open();
    add(comment);
    session.closeWhenDone();
    await answer();
    assert.equal(text.content, 'a+bcdef');
  });
});

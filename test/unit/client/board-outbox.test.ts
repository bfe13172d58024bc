import assert from 'node:assert/strict';
import { Outbox } from '../../../client/webview/outbox';

const DONE = 'done';

function check(events, expected) {
  const sent: unknown[] = [];
  const outbox = new Outbox(({ task }) => sent.push(task));
  for (const task of events) {
    if (task === DONE) outbox.onDone();
    else outbox.add({ type: 'task', uri: 'file:///a.sgf', task });
  }
  assert.deepEqual(sent, expected);
}

const step = (by) => ({ type: 'step', by });
const seek = (depth) => ({ type: 'seek', depth });
const down = (by) => ({ type: 'switchLine', by });
const pass = { type: 'play', move: 0 };

describe("the board's outbox", () => {
  it('sends a lone step at once', () => {
    check([step(1), DONE, DONE, step(1)], [step(1), step(1)]);
  });

  it('builds no backlog while a key is held or the slider dragged', () => {
    check([...Array(100).fill(step(1)), DONE], [step(1), step(99)]);
    check([down(1), down(1), down(1), DONE], [down(1), down(2)]);
    check([seek(1), seek(5), seek(3), DONE], [seek(1), seek(3)]);
  });

  it('knows that the view is behind until every task that may move it is answered', () => {
    const outbox = new Outbox(() => {});
    for (const task of [step(1), pass, { type: 'save' }]) outbox.add({ type: 'task', uri: 'file:///a.sgf', task });
    const behind = [1, 2, 3].map(() => (outbox.onDone(), outbox.isViewBehind));
    assert.deepEqual(behind, [true, false, false]);
  });

  it('keeps every edit and every change of direction, in order', () => {
    const tasks = [step(1), step(1), step(-1), pass, pass];
    check(tasks, tasks);
  });
});

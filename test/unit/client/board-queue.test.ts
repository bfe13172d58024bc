import assert from 'node:assert/strict';
import { enqueue } from '../../../client/src/board/queue';

function check(added, expected) {
  const tasks = [];
  for (const task of added) enqueue(tasks, task);
  assert.deepEqual(tasks, expected);
}

const step = (by) => ({ type: 'step', by });
const seek = (depth) => ({ type: 'seek', depth });
const pass = { type: 'play', move: 0 };

describe("the board's waiting tasks", () => {
  it('do not grow while a key is held or the slider dragged', () => {
    check(Array(100).fill(step(1)), [step(100)]);
    check([seek(1), seek(5), seek(3)], [seek(3)]);
  });

  it('keep every edit, and every change of direction', () => {
    const tasks = [step(1), step(-1), pass, pass, step(-1)];
    check(tasks, tasks);
  });
});

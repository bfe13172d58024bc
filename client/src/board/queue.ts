import type { Task } from './messages';

/** Steps that are still waiting add up, so that a held key or a dragged slider builds no backlog. */
export function enqueue(tasks: Task[], task: Task): void {
  const last = tasks.at(-1);
  // Steps in opposite directions do not cancel out: the first may stop at the end of the line.
  if (task.type === 'step' && last?.type === 'step' && task.by * last.by > 0) last.by += task.by;
  else if (task.type === 'seek' && last?.type === 'seek') last.depth = task.depth;
  else tasks.push({ ...task });
}

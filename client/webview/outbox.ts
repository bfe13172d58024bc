import type { FromView } from '../src/board/messages';

type TaskMessage = Extract<FromView, { type: 'task' }>;

/**
 * Holds steps back while an earlier task is still on its way, and adds them up. So a held key or a dragged slider
 * builds no backlog, however slowly the window draws.
 */
export class Outbox {
  private held: TaskMessage | undefined;
  private isWaiting = false;

  constructor(private readonly post: (message: TaskMessage) => void) {}

  add(message: TaskMessage): void {
    const { task } = message;
    const last = this.held?.uri === message.uri ? this.held.task : undefined;
    // Steps in opposite directions do not cancel out: the first may stop at the end of the line.
    if (task.type === 'step' && last?.type === 'step' && task.by * last.by > 0) last.by += task.by;
    else if (task.type === 'switchLine' && last?.type === 'switchLine' && task.by * last.by > 0) last.by += task.by;
    else if (task.type === 'seek' && last?.type === 'seek') last.depth = task.depth;
    else {
      this.flush();
      this.held = { ...message, task: { ...task } };
      if (!this.isWaiting || !['step', 'switchLine', 'seek'].includes(task.type)) this.flush();
    }
  }

  /** All that was sent is done and drawn. */
  resume(): void {
    this.isWaiting = false;
    this.flush();
  }

  private flush(): void {
    if (!this.held) return;
    this.post(this.held);
    this.held = undefined;
    this.isWaiting = true;
  }
}

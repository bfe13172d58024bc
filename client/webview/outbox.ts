import type { FromView } from '../src/board/messages';

type TaskMessage = Extract<FromView, { type: 'task' }>;

/**
 * Holds steps back while an earlier task is still on its way, and adds them up. So a held key or a dragged slider
 * builds no backlog, however slowly the window draws.
 */
export class Outbox {
  private held: TaskMessage | undefined;
  /** Sent, and not answered yet. The answers come in this order. */
  private readonly sent: TaskMessage[] = [];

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
      if (this.sent.length === 0 || !['step', 'switchLine', 'seek'].includes(task.type)) this.flush();
    }
  }

  /** The oldest task that was sent is done and drawn. */
  onDone(): void {
    this.sent.shift();
    if (this.sent.length === 0) this.flush();
  }

  /** Whether the node on screen, or its comment, may be about to change because of a task. */
  get isViewBehind(): boolean {
    return this.held !== undefined || this.sent.some(({ task }) => task.type !== 'comment' && task.type !== 'save');
  }

  private flush(): void {
    if (!this.held) return;
    this.post(this.held);
    this.sent.push(this.held);
    this.held = undefined;
  }
}

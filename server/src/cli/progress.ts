const QUIET_MS = 500;
const REDRAW_MS = 100;
const WIDTH = 24;

/** A bar on standard error. It shows only on a terminal, and only once a run has proved long. */
export class Progress {
  private due = Date.now() + QUIET_MS;
  private shown = false;

  constructor(private readonly files: number) {}

  /** `done` counts files, and may have a fraction. */
  update(done: number): void {
    if (Date.now() < this.due) return;
    this.due = process.stderr.isTTY ? Date.now() + REDRAW_MS : Infinity;
    if (!process.stderr.isTTY) return;
    const share = done / this.files;
    const count = this.files > 1 ? ` ${Math.floor(done)} of ${this.files} files` : '';
    process.stderr.write(`\r${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}%${count}\x1b[K`);
    this.shown = true;
  }

  /** Call it before printing anything else. */
  clear(): void {
    if (this.shown) process.stderr.write('\r\x1b[K');
    this.shown = false;
  }
}

const QUIET_MS = 500;
const REDRAW_MS = 100;
const WIDTH = 24;

let isShown = false;

/** Takes the bar away, until its next update. */
export function clearProgress(): void {
  if (isShown) process.stderr.write('\r\x1b[K');
  isShown = false;
}

/** A bar on standard error. It shows only on a terminal, and only once a run has proved long. */
export class Progress {
  private due = Date.now() + QUIET_MS;
  private files: number | undefined;

  /** The files are counted only if the bar shows. */
  constructor(private readonly countFiles: () => number) {}

  /** `done` counts files, and may have a fraction. */
  update(done: number): void {
    if (this.due === Infinity || Date.now() < this.due) return;
    this.due = process.stderr.isTTY ? Date.now() + REDRAW_MS : Infinity;
    if (!process.stderr.isTTY) return;
    const files = (this.files ??= this.countFiles());
    const share = Math.min(1, done / files);
    const count = files > 1 ? ` ${Math.floor(done)} of ${files} files` : '';
    process.stderr.write(`\r${'█'.repeat(share * WIDTH).padEnd(WIDTH, '░')} ${Math.floor(share * 100)}%${count}\x1b[K`);
    isShown = true;
  }
}

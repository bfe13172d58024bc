import type { Connection, WorkDoneProgressServerReporter } from 'vscode-languageserver';

/** Between two reports, and before the first: the work that follows a save should show nothing. */
const INTERVAL_MS = 300;

export interface ProgressBar {
  /** Says whether this report is shown. */
  report(done: number, total: number): boolean;
  end(): void;
}

/** The editor's own progress display, with its way to cancel. */
export function showProgress(connection: Connection, cancel: () => void): ProgressBar {
  let reporter: Promise<WorkDoneProgressServerReporter | undefined> | undefined;
  let nextAt: number | undefined;

  async function begin(): Promise<WorkDoneProgressServerReporter | undefined> {
    const created = await connection.window.createWorkDoneProgress().catch(() => undefined);
    created?.token.onCancellationRequested(cancel);
    created?.begin('Indexing games', 0, undefined, true);
    return created;
  }

  return {
    report(done, total) {
      nextAt ??= performance.now() + INTERVAL_MS;
      if (performance.now() < nextAt) return false;
      nextAt = performance.now() + INTERVAL_MS;
      const message = `${done.toLocaleString('en')} of ${total.toLocaleString('en')} files`;
      void (reporter ??= begin()).then((each) => each?.report(Math.floor((100 * done) / total), message));
      return true;
    },
    end: () => void reporter?.then((each) => each?.done()),
  };
}

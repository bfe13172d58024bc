/** Runs one call at a time. Of those that come meanwhile, only the last is kept; one that fails is overtaken by the next. */
export function latestOnly<T>(run: (argument: T) => Promise<void>): (argument: T) => void {
  let waiting: T[] = [];
  let isRunning = false;
  return async (argument) => {
    waiting = [argument];
    if (isRunning) return;
    isRunning = true;
    while (waiting.length > 0) await Promise.allSettled(waiting.splice(0).map(run));
    isRunning = false;
  };
}

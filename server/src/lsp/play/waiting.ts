/** Hands a value to the one caller who is waiting for it. */
export class Waiting<T> {
  private resume: ((value: T) => void) | undefined;

  get isAwaited(): boolean {
    return this.resume !== undefined;
  }

  /** Rejects when the signal is aborted. */
  next(signal: AbortSignal): Promise<T> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = (): void => {
        this.resume = undefined;
        reject(signal.reason);
      };
      signal.addEventListener('abort', abort);
      this.resume = (value) => {
        this.resume = undefined;
        signal.removeEventListener('abort', abort);
        resolve(value);
      };
    });
  }

  /** The value is dropped if nobody waits. */
  give(value: T): void {
    this.resume?.(value);
  }
}

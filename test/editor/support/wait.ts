import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

export const PATIENCE_MS = 30_000;

/** Repeats `attempt` until it stops throwing. If it never does, its last error fails the test. */
export async function eventually<T>(attempt: () => T | PromiseLike<T>): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

/** Repeats `read` until it gives a truthy value, and returns that. */
export function waitUntil<T>(read: () => T | PromiseLike<T>) {
  return eventually(async () => {
    const value = await read();
    assert.ok(value, `Never became true: ${read}`);
    return value;
  });
}

import Mocha from 'mocha';
import { resolve as resolvePath } from 'node:path';
import type { TestResult } from './suite';

/** Runs test files in this process, where a reload of the window does not end them. They get `context` as `this`. */
export function runOutside(files: string[], context: object, grep?: string): Promise<TestResult> {
  // Every wait has a limit of its own.
  const mocha = new Mocha({ timeout: 0, slow: 60_000, forbidOnly: true, forbidPending: true, color: false, grep });
  Object.assign(mocha.suite.ctx, context);
  for (const file of files) mocha.addFile(resolvePath(file));
  return new Promise((resolve) => {
    const runner = mocha.run((failures) => resolve({ passes: runner.stats?.passes ?? 0, failures }));
  });
}

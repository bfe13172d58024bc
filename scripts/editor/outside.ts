import Mocha from 'mocha';
import { resolve as resolvePath } from 'node:path';
import { cleanUp } from './processes';
import type { TestResult } from './suite';

function runOnce(files: string[], context: object, grep?: string): Promise<TestResult> {
  // Every wait has a limit of its own.
  const mocha = new Mocha({ timeout: 0, slow: 60_000, forbidOnly: true, forbidPending: true, color: false, grep });
  Object.assign(mocha.suite.ctx, context);
  for (const file of files) mocha.addFile(resolvePath(file));
  return new Promise((resolve) => {
    const runner = mocha.run((failures) => {
      mocha.unloadFiles();
      resolve({ passes: runner.stats?.passes ?? 0, failures });
    });
  });
}

/**
 * Runs test files in this process, where a reload of the window does not end them. They get `context` as `this`.
 * They share a window, so the second try that any editor test gets is for all of them together.
 */
export async function runOutside(files: string[], context: object, grep?: string): Promise<TestResult> {
  const first = await runOnce(files, context, grep);
  if (first.failures === 0) return first;
  console.log('      trying these again in a new window');
  cleanUp();
  return runOnce(files, context, grep);
}

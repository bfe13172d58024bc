// Runs mocha inside the extension host. scripts/test-editor.ts bundles this file with the test files.
import Mocha from 'mocha';
import { writeFileSync } from 'node:fs';
import { format } from 'node:util';
import type { TestResult } from '../../scripts/editor/suite';
import { changeFolder } from './support/files';
import { testRun } from './support/run';
import { connect, resetWorkbench, screenshot } from './support/workbench';

export async function run(loadTests: () => void): Promise<void> {
  writeFileSync(testRun.resultFile, '');
  // VS Code drops a message that does not start with a string, and ignores assignments to `console.log`.
  const { log } = console;
  globalThis.console = { ...console, log: (...args) => log(format(...args)) };
  const mocha = new Mocha({ timeout: 60_000, slow: 10_000, forbidOnly: true, forbidPending: true, color: false });
  if (testRun.grep) mocha.grep(testRun.grep);
  // This defines `describe`, `it` and the hooks.
  mocha.suite.emit('pre-require', globalThis, '', mocha);

  before(connect);
  beforeEach(changeFolder);
  afterEach(async function () {
    const test = this.currentTest!;
    if (test.isFailed()) console.log(`      see ${await screenshot(`failed-${test.title.replace(/\W+/g, '-')}`)}`);
    await resetWorkbench();
  });
  loadTests();

  const result = await new Promise<TestResult>((resolve) => {
    const runner = mocha.run((failures) => resolve({ passes: runner.stats!.passes, failures }));
  });
  writeFileSync(testRun.resultFile, JSON.stringify(result));
}

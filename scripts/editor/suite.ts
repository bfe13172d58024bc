import { build } from 'esbuild';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { format } from 'node:util';
import { engines } from '../../package.json';
import type { Editor } from './find';
import { startDesktop } from './launch';
import type { Profile } from './profile';
import { browserDataOf, DEBUGGING_FLAG, START_TIMEOUT_MS, startBrowser } from './window';

/** What the suite is told, as JSON in the variable SGF_TEST_RUN. */
export interface TestRun {
  repository: string;
  /** Chromium and Electron write their debugging port to a file in this folder. */
  browserData: string;
  /** The suite writes its `TestResult` here as its last act. */
  resultFile: string;
  grep?: string;
}

export interface TestResult {
  passes: number;
  failures: number;
}

/** The suite is an extension of its own, so that ours is installed and activated as it is for a user. */
const SUITE_FOLDER = resolve('out/editor');
const SUITE_PATHS = { extensionDevelopmentPath: SUITE_FOLDER, extensionTestsPath: join(SUITE_FOLDER, 'suite.js') };

/** Runs test files in the editor's extension host. Throws if the editor stops before they end. */
export async function runSuite(editor: Editor, profile: Profile, files: string[], grep?: string): Promise<TestResult> {
  await bundleSuite(files);
  const run: TestRun = {
    repository: resolve(),
    browserData: editor.kind === 'desktop' ? profile.userData : browserDataOf(profile),
    resultFile: join(profile.root, 'result.json'),
    grep,
  };
  const launch = editor.kind === 'desktop' ? runInDesktop : runInCodeServer;
  await Promise.race([launch(editor.program, profile, run), failUnlessStarted(run)]);
  const result = existsSync(run.resultFile) && readFileSync(run.resultFile, 'utf8');
  if (!result) throw new Error('The editor stopped before the tests had finished.');
  return JSON.parse(result);
}

/** The suite's first act is to create the result file, empty. */
function failUnlessStarted({ resultFile }: TestRun): Promise<never> {
  return new Promise((_, reject) =>
    setTimeout(() => existsSync(resultFile) || reject(new Error('The tests never started.')), START_TIMEOUT_MS),
  );
}

async function bundleSuite(files: string[]): Promise<void> {
  const imports = files.map((file) => `require(${JSON.stringify(resolve(file))});`).join('');
  await build({
    stdin: { contents: `exports.run = () => require('./test/editor').run(() => {${imports}});`, resolveDir: resolve() },
    outfile: SUITE_PATHS.extensionTestsPath,
    bundle: true,
    platform: 'node',
    external: ['vscode', 'mocha', 'playwright-core'],
    nodePaths: [resolve('node_modules')],
    logLevel: 'silent',
  });
  const manifest = {
    name: 'editor-tests',
    publisher: 'sgf-tools',
    version: '0.0.0',
    engines,
    main: 'suite.js',
    capabilities: { untrustedWorkspaces: { supported: true } },
  };
  writeFileSync(join(SUITE_FOLDER, 'package.json'), JSON.stringify(manifest));
}

const variablesOf = (run: TestRun): NodeJS.ProcessEnv => ({ SGF_TEST_RUN: JSON.stringify(run) });

async function runInDesktop(program: string, profile: Profile, run: TestRun): Promise<void> {
  const flags = Object.entries(SUITE_PATHS).map(([option, path]) => `--${option}=${path}`);
  await once(startDesktop(program, profile, [DEBUGGING_FLAG, ...flags], variablesOf(run)), 'exit');
}

async function runInCodeServer(program: string, profile: Profile, run: TestRun): Promise<void> {
  const { server, page } = await startBrowser(program, profile, variablesOf(run));
  let end = (): void => {};
  const ended = new Promise<void>((resolve) => (end = resolve));
  page.on('crash', end).on('close', end);
  server.child.on('exit', end);
  // VS Code calls these two with the suite's output, and when the suite or its extension host ends.
  await page.exposeFunction('codeAutomationLog', (level: string, args: unknown[]) => {
    // Until the suite starts, all but errors is VS Code's own chatter.
    if (level === 'error' || existsSync(run.resultFile)) console.log(format(...args));
  });
  await page.exposeFunction('codeAutomationExit', () => end());
  await page.goto(server.address(SUITE_PATHS));
  // A reloaded window would start the suite again, without end.
  page.on('domcontentloaded', end);
  await ended;
}

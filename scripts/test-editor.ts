// Runs the editor tests in a real VS Code, with a new profile and an empty workspace.
//
//   npx tsx scripts/test-editor.ts [--dev] [--web] [--grep TEXT] [FILE...]
//
// FILE     any mocha file; by default all of test/editor. Files in a folder named `web` get a second window,
//          where the extension runs its web build. The tests themselves always run in Node.
//          Those in `untrusted` get a window in Restricted Mode. Those in `outside` run in this process
//          and drive a window of their own, so they can reload it.
// --dev    test what `npm run build` left in dist/, not the .vsix of `npm run package`
// --web    use the web build for every file
// --grep   run only the tests whose title matches
//
// test/editor/support/index.ts shows how to write a test.
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import type { Page } from 'playwright-core';
import { globSync } from 'tinyglobby';
import { findEditor } from './editor/find';
import { runOutside } from './editor/outside';
import { cleanUp, runScript } from './editor/processes';
import {
  createProfile,
  createProfileWith,
  installCheckout,
  installPackage,
  keepOnlyWebBuild,
  type Profile,
} from './editor/profile';
import { runSuite, type TestResult } from './editor/suite';
import { openWindow } from './editor/window';

/** They put menus and dialogs in the page, where tests can reach them, and leave saving to the tests. */
const SETTINGS = {
  'files.autoSave': 'off',
  'files.simpleDialog.enable': true,
  'window.dialogStyle': 'custom',
  'window.titleBarStyle': 'custom',
  'window.menuStyle': 'custom',
  'window.autoDetectColorScheme': false,
  'workbench.reduceMotion': 'on',
};

runScript(async () => {
  const { values: options, positionals } = parseArgs({
    options: { dev: { type: 'boolean' }, web: { type: 'boolean' }, grep: { type: 'string' } },
    allowPositionals: true,
  });
  const files = positionals.length > 0 ? positionals : globSync('test/editor/**/*.test.ts').sort();
  const groupOf = (file: string): string => {
    const folder = basename(dirname(file));
    return ['outside', 'untrusted', 'web'].includes(folder) ? folder : 'main';
  };
  const editor = await findEditor();

  async function install(profile: Profile, group: string): Promise<void> {
    await (options.dev ? installCheckout : installPackage)(profile);
    if (options.web || group === 'web') keepOnlyWebBuild(profile);
  }

  async function runGroup(group: string): Promise<TestResult> {
    const ownFiles = files.filter((file) => groupOf(file) === group);
    if (group === 'outside') {
      const open = async (record: Buffer, settings = {}): Promise<Page> => {
        const profile = createProfileWith(record, { ...SETTINGS, ...settings });
        await install(profile, group);
        return openWindow(editor, profile);
      };
      return runOutside(ownFiles, { kind: editor.kind, openWindow: open }, options.grep);
    }
    const profile = createProfile(SETTINGS, group !== 'untrusted');
    await install(profile, group);
    return runSuite(editor, profile, ownFiles, options.grep);
  }

  let failed = 0;
  let passed = 0;
  for (const group of new Set(files.map(groupOf))) {
    console.log(`Running the ${group} tests in ${editor.program}`);
    const { passes, failures } = await runGroup(group);
    cleanUp();
    if (passes + failures === 0 && !options.grep) throw new Error(`None of the ${group} tests ran.`);
    passed += passes;
    failed += failures;
  }
  if (failed > 0) throw new Error(`${failed} failed.`);
  if (passed === 0) throw new Error('No test ran.');
});

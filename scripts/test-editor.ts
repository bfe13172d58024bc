// Runs the editor tests in a real VS Code, with a new profile and an empty workspace.
//
//   npx tsx scripts/test-editor.ts [--dev] [--web] [--grep TEXT] [FILE...]
//
// FILE     any mocha file; by default all of test/editor. Files in a folder named `web` get a second window,
//          where the extension runs its web build. The tests themselves always run in Node.
//          Those in `untrusted` get a window in Restricted Mode.
// --dev    test what `npm run build` left in dist/, not the .vsix of `npm run package`
// --web    use the web build for every file
// --grep   run only the tests whose title matches
//
// test/editor/support/index.ts shows how to write a test.
import { basename, dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { globSync } from 'tinyglobby';
import { findEditor } from './editor/find';
import { cleanUp, runScript } from './editor/processes';
import { createProfile, installCheckout, installPackage, keepOnlyWebBuild } from './editor/profile';
import { runSuite } from './editor/suite';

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
  const buildOf = (file: string): string => {
    const folder = basename(dirname(file));
    return options.web || folder === 'web' ? 'web' : folder === 'untrusted' ? 'untrusted Node' : 'Node';
  };
  const editor = await findEditor();

  let failed = 0;
  let passed = 0;
  for (const build of new Set(files.map(buildOf))) {
    console.log(`Testing the ${build} build in ${editor.program}`);
    const profile = createProfile(SETTINGS, build !== 'untrusted Node');
    await (options.dev ? installCheckout : installPackage)(profile);
    if (build === 'web') keepOnlyWebBuild(profile);
    const ownFiles = files.filter((file) => buildOf(file) === build);
    const { passes, failures } = await runSuite(editor, profile, ownFiles, options.grep);
    cleanUp();
    if (passes + failures === 0 && !options.grep) throw new Error(`No test ran on the ${build} build.`);
    passed += passes;
    failed += failures;
  }
  if (failed > 0) throw new Error(`${failed} failed.`);
  if (passed === 0) throw new Error('No test ran.');
});

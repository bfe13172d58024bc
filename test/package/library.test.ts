// Installs the packed tarball in an empty folder, and uses it as a script would.
import { buildSync } from 'esbuild';
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import '../support/cache';

const ARROW = /^(\S.*); \/\/ → (.*)$/gm;

/** The examples as one program, in which each `// →` is an assertion. */
function documentedProgram() {
  const blocks = [...readFileSync('docs/library.md', 'utf8').matchAll(/^```ts\n([^]*?)^```$/gm)];
  const code = blocks.map(([, block]) => block).join('');
  const program = code.replace(ARROW, (_, actual, expected) => `same(${actual}, ${expected});`);
  assert.ok(code.includes('→') && !program.includes('→'));
  return `${program}
    function same(actual: unknown, expected: unknown) {
      const sorted = (value: unknown) => JSON.stringify(value, (_, each) =>
        each?.constructor === Object ? Object.fromEntries(Object.entries(each).sort()) : each);
      if (sorted(actual) !== sorted(expected)) throw new Error(sorted(actual) + ' is not ' + sorted(expected));
    }`;
}

const TYPES = `import { parse, type Move, type Point } from 'sgf-tools';
  const { root } = parse('(;)').games[0];
  export const read: [number?, string?, Move?, Point[]?, [Point, string][]?, true?, number?, string[]?] =
    [root.get('KM'), root.get('C'), root.get('B'), root.get('AB'), root.get('LB'), root.get('KO'), root.get('SBKV'), root.get('XY')];
  export function refused() {
    // @ts-expect-error
    root.set('KM', '6.5');
    // @ts-expect-error
    root.set('AB', 'D4');
    // @ts-expect-error
    root.set('TE', 3);
    // @ts-expect-error
    root.get('SBKV')?.length;
  }`;

describe('the packed library', () => {
  let folder: string;
  const run = (program: string, ...args: string[]) => {
    try {
      return execFileSync(program, args, { cwd: folder, encoding: 'utf8', stdio: 'pipe' });
    } catch (error) {
      assert.fail(error.stdout + error.stderr);
    }
  };

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'sgf-package-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    const tarball = run('npm', 'pack', '--ignore-scripts', '--silent', resolve()).trim().split('\n').pop();
    run('npm', 'install', '--offline', '--no-audit', '--no-fund', `./${tarball}`);
  });
  after(() => rmSync(folder, { recursive: true }));

  it('runs the documented examples under tsc --strict', () => {
    writeFileSync(join(folder, 'examples.mts'), documentedProgram());
    writeFileSync(join(folder, 'types.cts'), TYPES);
    const options = ['--strict', '--module', 'node16', '--target', 'es2022', '--lib', 'es2022'];
    run(process.execPath, require.resolve('typescript/bin/tsc'), ...options, 'examples.mts', 'types.cts');
    mkdirSync(join(folder, 'games'));
    run(process.execPath, '-e', "process.chdir('games'); import('./examples.mjs')");
    assert.match(readFileSync(join(folder, 'games/game.sgf'), 'utf8'), /EV\[Club night\]/);
  });

  it('loads with require, and both parts share their classes', () => {
    writeFileSync(join(folder, 'gbk.sgf'), Buffer.from('(;CA[GBK]PB[\xc0\xee])', 'latin1'));
    const script = `require('sgf-tools/node').loadFile('gbk.sgf').then((file) =>
      console.log(file instanceof require('sgf-tools').SgfFile, file.games[0].info.black.name))`;
    assert.equal(run(process.execPath, '-e', script), 'true 李\n');
  });

  it('runs with nothing of Node', () => {
    const contents = `import { parse } from 'sgf-tools';
      globalThis.found = parse(Uint8Array.from('(;CA[GBK]PB[\\xc0\\xee])', (char) => char.charCodeAt(0))).games[0].root.get('PB');`;
    const { outputFiles } = buildSync({ stdin: { contents, resolveDir: folder }, bundle: true, write: false });
    const page = { TextDecoder, TextEncoder, atob, found: '' };
    runInNewContext(outputFiles[0].text, page);
    assert.equal(page.found, '李');
  });

  it('has no dependency, and installs the command', () => {
    assert.equal(JSON.parse(run('npm', 'ls', '--all', '--json')).dependencies['sgf-tools'].dependencies, undefined);
    assert.match(run(join(folder, 'node_modules/.bin/sgf'), '--help'), /check/);
  });
});

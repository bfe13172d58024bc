import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { EXTENSION_PAGE, extensionPage } from './extension-page';
import { writeLicences } from './licences';

/** Libraries that few runs need. Each gets a bundle of its own, so that `sgf check` never pays to load it. */
const LAZY_LIBRARIES = ['iconv-lite', 'chess.js'];

const lazyLibraries = (folder: string): Plugin => ({
  name: 'lazy-libraries',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      LAZY_LIBRARIES.includes(path) ? { path: `${folder}/${path}.cjs`, external: true } : undefined,
    );
  },
});

/** What the command line loads with `import()`. Each gets a bundle, so that no other command waits for it to be compiled. */
const LAZY_PARTS = { server: 'server/src/lsp/node.ts', archive: 'server/src/node/archive/archive.ts' };

const lazyParts: Plugin = {
  name: 'lazy-parts',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
      // Each bundle has its own `SgfError` class, and the language server must recognize those that the archive throws.
      if (!resolveDir.startsWith(resolve('server/src/cli'))) return undefined;
      const part = Object.entries(LAZY_PARTS).find(
        ([, source]) => resolve(source) === resolve(resolveDir, `${path}.ts`),
      );
      return part && kind === 'dynamic-import' ? { path: `./${part[0]}.js`, external: true } : undefined;
    });
  },
};

/** `sgf-tools` and `sgf-tools/node` must give the same classes, so both load one bundle of the core. */
const sharedCore: Plugin = {
  name: 'shared-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) =>
      kind !== 'entry-point' && resolve(resolveDir, path).startsWith(resolve('server/src/core'))
        ? { path: './core.cjs', external: true }
        : undefined,
    );
  },
};

const node: BuildOptions = { platform: 'node', target: 'node20' };
// People read the library's stack traces, so it is not minified.
const library: BuildOptions = { ...node, outExtension: { '.js': '.cjs' }, minify: false };
const browser: BuildOptions = { platform: 'browser', target: 'es2022' };

const BUNDLES: BuildOptions[] = [
  {
    ...node,
    entryPoints: { sgf: 'server/src/cli/main.ts', extension: 'client/src/node.ts', ...LAZY_PARTS },
    plugins: [lazyLibraries('./lib'), lazyParts],
    // `require` loads a bundle sooner than `import()` does.
    supported: { 'dynamic-import': false },
  },
  {
    ...node,
    // The scripts of `WorkerPool`.
    entryPoints: {
      'workers/archive': 'server/src/node/archive/worker.ts',
      'workers/commands': 'server/src/cli/tasks/worker.ts',
    },
    plugins: [lazyLibraries('../lib')],
  },
  {
    ...node,
    entryPoints: LAZY_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })),
    outExtension: { '.js': '.cjs' },
  },
  {
    ...library,
    stdin: { contents: "export * from './index'; export * from './host';", resolveDir: 'server/src/core' },
    outdir: undefined,
    outfile: 'dist/library/core.cjs',
    plugins: [lazyLibraries('../lib')],
  },
  {
    ...library,
    entryPoints: { 'library/index': 'server/src/core/index.ts', 'library/node': 'server/src/node/index.ts' },
    plugins: [sharedCore],
  },
  {
    ...browser,
    format: 'esm',
    entryPoints: { 'library/browser': 'server/src/core/index.ts' },
    outExtension: { '.js': '.mjs' },
  },
  { ...browser, entryPoints: { 'web/extension': 'client/src/browser.ts' } },
  {
    ...browser,
    format: 'iife',
    entryPoints: {
      'web/server': 'server/src/lsp/browser.ts',
      'webview/main': 'client/webview/main.tsx',
      'webview/games': 'client/webview/games.tsx',
    },
    loader: { '.ttf': 'file' },
    assetNames: 'webview/[name]',
  },
];

async function buildAll(): Promise<void> {
  rmSync('dist', { recursive: true, force: true });
  const common: BuildOptions = {
    bundle: true,
    minify: !process.argv.includes('--debug'),
    sourcemap: process.argv.includes('--debug'),
    format: 'cjs',
    outdir: 'dist',
    external: ['vscode'],
    logLevel: 'warning',
  };
  const declarations = promisify(execFile)(process.execPath, [
    require.resolve('typescript/bin/tsc'),
    '-p',
    'tsconfig.library.json',
  ]);
  const results = await Promise.all(BUNDLES.map((bundle) => build({ ...common, ...bundle, metafile: true })));
  writeLicences(
    results.flatMap((result) => Object.keys(result.metafile.inputs)),
    'dist/THIRD-PARTY-LICENSES.txt',
  );
  writeFileSync(EXTENSION_PAGE, extensionPage());
  await declarations;
}

void buildAll();

import { build, type BuildOptions, type Plugin } from 'esbuild';
import { rmSync, writeFileSync } from 'node:fs';
import { EXTENSION_PAGE, extensionPage } from './extension-page';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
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

/** `sgf-tools/node` must give the same classes as `sgf-tools`, so it loads that and has no copy. */
const sharedCore: Plugin = {
  name: 'shared-core',
  setup(bundler) {
    bundler.onResolve({ filter: /^(\.\.\/)+core$/ }, () => ({ path: './index.cjs', external: true }));
  },
};

const node: BuildOptions = { platform: 'node', target: 'node20' };
const browser: BuildOptions = { platform: 'browser', target: 'es2022' };

const BUNDLES: BuildOptions[] = [
  {
    ...node,
    entryPoints: { sgf: 'server/src/cli/main.ts', extension: 'client/src/node.ts' },
    plugins: [lazyLibraries('./lib')],
  },
  {
    ...node,
    entryPoints: LAZY_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })),
    outExtension: { '.js': '.cjs' },
  },
  {
    ...node,
    entryPoints: { 'library/index': 'server/src/core/index.ts', 'library/node': 'server/src/node/index.ts' },
    outExtension: { '.js': '.cjs' },
    // People read the library's stack traces.
    minify: false,
    plugins: [lazyLibraries('../lib'), sharedCore],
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
    entryPoints: { 'web/server': 'server/src/lsp/browser.ts', 'webview/main': 'client/webview/main.tsx' },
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

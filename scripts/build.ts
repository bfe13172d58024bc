import { build, type BuildOptions, type Plugin } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { writeLicences } from './licences';

/** Libraries that few runs need. Each gets a bundle of its own, so that `sgf check` never pays to load it. */
const LAZY_LIBRARIES = ['iconv-lite', 'chess.js'];

const lazyLibraries: Plugin = {
  name: 'lazy-libraries',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^.]/ }, ({ path }) =>
      LAZY_LIBRARIES.includes(path) ? { path: `./lib/${path}.cjs`, external: true } : undefined,
    );
  },
};

/** `import('./name')` in the declaration of a command loads that command from `dist/sgf-name.js`. */
const lazyCommands: Plugin = {
  name: 'lazy-commands',
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\/[a-z]+$/ }, ({ path, kind, importer }) =>
      kind === 'dynamic-import' && /cli[\\/](?:main|\w+-usage)\.ts$/.test(importer)
        ? { path: `./sgf-${path.slice(2)}.js`, external: true }
        : undefined,
    );
  },
};

/** Commander can run a subcommand as another program. We never do, and Node's module for that is slow to load. */
const noSubprocesses: Plugin = {
  name: 'no-subprocesses',
  setup(bundler) {
    bundler.onResolve({ filter: /child_process$/ }, ({ path, importer }) =>
      importer.includes('commander') ? { path, namespace: 'empty' } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: 'empty' }, () => ({ contents: '' }));
  },
};

/** What game servers write, and the sample lacks. */
const SERVER_RECORD = `(;GM[1]FF[4]CA[UTF-8]AP[Server:1]ST[2]RU[Chinese]SZ[19]HA[2]KM[0.50]TM[600]OT[3x30 byo-yomi]
PB[Black]PW[White]BR[2k]WR[1d]DT[2024-03-15]RE[W+Resign]AB[pd][dp];W[dd]WL[590.5]OW[3]C[Black [2k\\]: hi];B[]TB[aa])`;

/** Checks ordinary records once, and keeps what V8 compiled for that: see cli/launch.ts. */
function writeCodeCache(): void {
  const warmUp = `const { cachePath, script } = require('./dist/sgf.js');
    process.on('exit', () => require('node:fs').writeFileSync(cachePath, script.createCachedData()));`;
  execFileSync(process.execPath, ['-e', warmUp, 'check', 'docs/sample.sgf', '-'], { input: SERVER_RECORD });
}

const COMMANDS = ['show', 'decode', 'format', 'play', 'lsp'];
const node: BuildOptions = { platform: 'node', target: 'node20', supported: { 'dynamic-import': false } };
const browser: BuildOptions = { platform: 'browser', target: 'es2022' };

const BUNDLES: BuildOptions[] = [
  {
    ...node,
    entryPoints: {
      sgf: 'server/src/cli/launch.ts',
      'sgf-main': 'server/src/cli/main.ts',
      ...Object.fromEntries(COMMANDS.map((name) => [`sgf-${name}`, `server/src/cli/${name}.ts`])),
      extension: 'client/src/node.ts',
    },
    plugins: [lazyLibraries, lazyCommands, noSubprocesses],
  },
  {
    ...node,
    entryPoints: LAZY_LIBRARIES.map((name) => ({ in: name, out: `lib/${name}` })),
    outExtension: { '.js': '.cjs' },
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
  const results = await Promise.all(BUNDLES.map((bundle) => build({ ...common, ...bundle, metafile: true })));
  writeLicences(
    results.flatMap((result) => Object.keys(result.metafile.inputs)),
    'dist/THIRD-PARTY-LICENSES.txt',
  );
  writeCodeCache();
}

void buildAll();

import js from '@eslint/js';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

// A layer of the server may import only the layers before it.
const LAYERS = [
  'syntax',
  'charset',
  'games',
  'properties',
  'record',
  'edits',
  'checks',
  'diagram',
  'play',
  'protocol',
  'lsp',
  'cli',
];
const PLATFORM = {
  regex: `^(node:.*|vscode.*|${builtinModules.join('|')})$`,
  message: 'Only lsp, cli and the GTP transport may touch the platform: the rest also runs in a browser.',
};

const restrict = (files, patterns, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const laterLayers = (layer) => ({
  regex: `^(\\.\\./)+(${LAYERS.slice(LAYERS.indexOf(layer) + 1).join('|')})(/|$)`,
  message: `${layer} may import only the layers before it: see docs/architecture.md.`,
});

export default tseslint.config(
  { ignores: ['dist', 'out', '.vscode-test'] },
  js.configs.recommended,
  tseslint.configs.strict,
  {
    files: ['server/**', 'client/**', 'scripts/**'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    rules: {
      eqeqeq: 'error',
      // These two are large and seldom needed, so they load on first use.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^chess\\.js$', '^iconv-lite$'] }],
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  LAYERS.slice(0, LAYERS.indexOf('protocol')).map((layer) =>
    restrict([`server/src/${layer}/**`], [laterLayers(layer), PLATFORM]),
  ),
  restrict(['server/src/play/gtp-transport.ts'], [laterLayers('play')]),
  restrict(['server/src/lsp/**'], [laterLayers('lsp')]),
  restrict(
    ['client/**'],
    [
      {
        regex: '/server/src/(?!protocol(/|$)|facade/)',
        message: 'The client takes only protocol/ and facade/ from the server.',
      },
    ],
  ),
);

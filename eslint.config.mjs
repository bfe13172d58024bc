import js from '@eslint/js';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

// A layer may import only the layers before it.
const CORE_LAYERS = [
  'syntax',
  'charset',
  'games',
  'properties',
  'record',
  'edits',
  'checks',
  'diagram',
  'formats',
  'search',
  'study',
  'play',
  'editor',
];
const LAYERS = [...CORE_LAYERS, 'node', 'protocol', 'lsp', 'cli'];
const PLATFORM = {
  regex: `^(node:.*|vscode.*|${builtinModules.join('|')})$`,
  message: 'The core also runs in a browser, so it must not touch the platform.',
};
const CORE_ENTRIES = {
  regex: '\\.\\./(server/src/)?core/(?!host$)',
  message: 'Hosts use the core through core/index.ts and core/host.ts.',
};

const restrict = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } });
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
  CORE_LAYERS.map((layer) => restrict([`server/src/core/${layer}/**`], [laterLayers(layer), PLATFORM])),
  ['node', 'protocol', 'lsp'].map((layer) => restrict([`server/src/${layer}/**`], [laterLayers(layer), CORE_ENTRIES])),
  restrict(['server/src/cli/**'], [CORE_ENTRIES]),
  restrict(
    ['client/**'],
    [CORE_ENTRIES, { regex: '/server/src/(node|lsp|cli)', message: 'The client takes only the core and protocol/.' }],
  ),
  {
    files: ['server/src/{node,protocol,lsp,cli}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { property: 'tree', message: 'Code that reads a tree belongs in the core.' },
      ],
    },
  },
);

import js from '@eslint/js';
import { builtinModules } from 'node:module';
import tseslint from 'typescript-eslint';

// A layer may import only the layers before it.
const CORE_LAYERS = ['syntax', 'charset', 'games', 'properties', 'record', 'edits', 'checks', 'diagram', 'play'];
const LAYERS = [...CORE_LAYERS, 'node', 'protocol', 'lsp', 'cli'];
const PLATFORM = {
  regex: `^(node:.*|vscode.*|${builtinModules.join('|')})$`,
  message: 'The core also runs in a browser, so it must not touch the platform.',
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
  ['node', 'protocol', 'lsp'].map((layer) => restrict([`server/src/${layer}/**`], [laterLayers(layer)])),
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

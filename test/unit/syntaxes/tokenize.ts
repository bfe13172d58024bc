import { readFileSync } from 'node:fs';
import { createOnigScanner, createOnigString, loadWASM } from 'vscode-oniguruma';
import { INITIAL, parseRawGrammar, Registry, type IGrammar } from 'vscode-textmate';
import { contributes } from '../../../package.json';

/** Loads a grammar as the manifest declares it. Markdown is an empty grammar that ours is injected into. */
export async function loadGrammar(scopeName: 'source.sgf' | 'text.html.markdown') {
  const wasm = readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm'));
  const registry = new Registry({
    onigLib: loadWASM(wasm).then(() => ({ createOnigScanner, createOnigString })),
    async loadGrammar(wanted) {
      const path = contributes.grammars.find((grammar) => grammar.scopeName === wanted)?.path;
      const json = path ? readFileSync(path, 'utf8') : JSON.stringify({ scopeName: wanted, patterns: [] });
      return parseRawGrammar(json, 'grammar.json');
    },
    getInjections: (host) =>
      contributes.grammars.filter(({ injectTo }) => injectTo?.includes(host)).map((grammar) => grammar.scopeName),
  });
  return (await registry.loadGrammar(scopeName))!;
}

export function tokenize(grammar: IGrammar, text: string) {
  let stack = INITIAL;
  return text.split('\n').flatMap((line) => {
    const { tokens, ruleStack } = grammar.tokenizeLine(line, stack);
    stack = ruleStack;
    return tokens.map(({ startIndex, endIndex, scopes }) => ({ text: line.slice(startIndex, endIndex), scopes }));
  });
}

/** Each stretch of `text` that has the scope, or a more specific one, without its line breaks and outer spaces. */
export function stretches(grammar: IGrammar, text: string, scope: string) {
  const marked = tokenize(grammar, text).map((token) =>
    token.scopes.some((name) => `${name}.`.startsWith(`${scope}.`)) ? token.text : '\0',
  );
  return marked
    .join('')
    .split('\0')
    .map((stretch) => stretch.trim())
    .filter(Boolean);
}

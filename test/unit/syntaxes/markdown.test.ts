import assert from 'node:assert/strict';
import type { IGrammar } from 'vscode-textmate';
import { loadGrammar, stretches } from './tokenize';

describe('the grammar for Markdown fences', () => {
  let grammar: IGrammar;
  before(async () => (grammar = await loadGrammar('text.html.markdown')));

  function check(lines: string[], properties: string[]) {
    assert.deepEqual(stretches(grammar, lines.join('\n'), 'meta.property'), properties);
  }

  for (const [open, close] of [
    ['```sgf', '```'],
    ['~~~sgf', '~~~'],
    ['``` SGF move=3 (;W[cc])', '`````'],
    ['  ````sgf', '  ````  '],
  ]) {
    it(`colours only between ${open} and ${close}`, () =>
      check(['(;W[aa])', open, '(;B[aa])', close, '(;W[bb])'], ['B[aa]']));
  }

  it('leaves other languages alone', () => check(['```sgfx', '(;B[aa])', '```'], []));

  it('ends an unclosed value with the fence', () => {
    check(['```sgf', '(;C[open', '```', 'Prose]', '```sgf', '(;B[aa])', '```'], ['C[open', 'B[aa]']);
  });

  it('is closed by neither a shorter fence nor one of the other kind', () => {
    check(['````sgf', '(;C[', '```', '~~~~', '];B[aa])', '````', '(;W[bb])'], ['C[```~~~~]', 'B[aa]']);
  });
});

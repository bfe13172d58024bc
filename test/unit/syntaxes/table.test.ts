import assert from 'node:assert/strict';
import type { IGrammar } from 'vscode-textmate';
import { DEFINITIONS } from '../../../server/src/core/properties/table';
import { loadGrammar, stretches } from './tokenize';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const IDENTIFIERS = ['', ...LETTERS].flatMap((first) => LETTERS.map((second) => first + second));

describe('the SGF grammar and the property table', () => {
  let grammar: IGrammar;
  before(async () => (grammar = await loadGrammar('source.sgf')));

  // The grammar cannot know the game, so where games share an identifier, the first definition counts.
  const kindOf = (id: string) => DEFINITIONS.find((definition) => definition.id === id)?.kind ?? 'unknown';

  for (const kind of new Set([...DEFINITIONS.map(({ id }) => kindOf(id)), 'unknown'])) {
    it(`agree on the ${kind} properties`, () => {
      const text = `(${IDENTIFIERS.map((id) => `;${id}[]`).join('')})`;
      const expected = IDENTIFIERS.filter((id) => kindOf(id) === kind).map((id) => `${id}[]`);
      assert.deepEqual(stretches(grammar, text, `meta.property.${kind}`), expected);
    });
  }
});

import assert from 'node:assert/strict';
import fc from 'fast-check';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { damagedTexts } from '../../support/damage';
import { SEEDED } from '../../support/games';
import { useServer } from '../../support/lsp';
import { wholeRange } from './support';

const REQUESTS = [
  'completion',
  'inlayHint',
  'documentSymbol',
  'foldingRange',
  'selectionRange',
  'documentHighlight',
  'definition',
  'formatting',
  'codeAction',
];

describe('editing damaged text', () => {
  const server = useServer();

  /** Goes through a reply for what an editor would refuse. */
  function checkPart(document, part, outer?) {
    if (part === null || typeof part !== 'object') return;
    const offsets = ({ start, end }) => [start, end].map((position) => document.lines.offsetAt(position));
    const assertHolds = (range, inner) => {
      const all = [offsets(range)[0], ...offsets(inner), offsets(range)[1]];
      assert.deepEqual(
        all,
        all.toSorted((a, b) => a - b),
      );
    };
    if (part.range) assertHolds(outer ?? wholeRange(document), part.range);
    if (part.selectionRange) assertHolds(part.range, part.selectionRange);
    if (part.parent) assertHolds(part.parent.range, part.range);
    if ('name' in part) assert.match(part.name, /\S/);
    // This throws if edits overlap.
    if (Array.isArray(part) && part[0]?.newText !== undefined) TextDocument.applyEdits(document.lines, part);
    for (const [key, child] of Object.entries(part))
      checkPart(document, child, key === 'children' ? part.range : Array.isArray(part) ? outer : undefined);
  }

  it('answers every request, with ranges and edits that fit', () =>
    fc.assert(
      fc.asyncProperty(damagedTexts, fc.noBias(fc.nat()), async (text, place) => {
        const document = await server.open(text, { marker: '' });
        const position = document.lines.positionAt(place % (text.length + 1));
        const params = {
          position,
          positions: [position],
          range: { start: position, end: wholeRange(document).end },
          options: { tabSize: 2, insertSpaces: true },
          context: { diagnostics: [], only: ['refactor'] },
        };
        const methods = ['sgf/moveStatus', ...REQUESTS.map((name) => `textDocument/${name}`)];
        checkPart(document, await Promise.all(methods.map((method) => document.request(method, params))));
        await document.close();
      }),
      SEEDED,
    ));
});

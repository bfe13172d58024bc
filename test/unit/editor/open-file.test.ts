import fc from 'fast-check';
import assert from 'node:assert/strict';
import { checkGame } from '../../../server/src/core/checks/check';
import { OpenFile } from '../../../server/src/core/editor/open-file';
import { editOfSlip, slips } from '../../support/damage';
import { collectionTexts, gameTexts, SEEDED } from '../../support/games';

function diagnostics(record) {
  const found: string[] = [];
  checkGame(record, undefined, (code, { start, end }, describe) =>
    found.push(`${code} ${start - record.tree.start} ${end - record.tree.start} ${describe().message}`),
  );
  return [record.tree.nodeCount, found];
}

const analysisOf = (file) =>
  Array.from({ length: file.gameCount }, (_, index) => [file.span(index), file.derive(index, diagnostics)]);

function type(file, { start, end, text }) {
  file.update(file.text.slice(0, start) + text + file.text.slice(end), start, end);
}

describe('OpenFile', () => {
  it('gives after any edits what a fresh reading gives', () => {
    const collections = fc.array(collectionTexts, { minLength: 1, maxLength: 3 }).map((texts) => texts.join(''));
    fc.assert(
      fc.property(collections, fc.array(fc.tuple(slips, fc.nat(2)), { maxLength: 8 }), (text, edits) => {
        const file = new OpenFile(text);
        analysisOf(file);
        for (const [slip, look] of edits) {
          type(file, editOfSlip(file.text, slip));
          // Between edits an editor may ask for nothing, for one place, or for everything.
          if (look === 1) file.locate(file.text.length >> 1);
          if (look === 2) assert.deepEqual(analysisOf(file), analysisOf(new OpenFile(file.text)));
        }
        assert.deepEqual(analysisOf(file), analysisOf(new OpenFile(file.text)));
      }),
      SEEDED,
    );
  });

  it('gives after any edits to a long game what a fresh reading gives', () => {
    const padding = `GC[${'x'.repeat(20_000)}]`;
    fc.assert(
      fc.property(gameTexts, fc.array(fc.tuple(slips, fc.boolean()), { maxLength: 6 }), (text, edits) => {
        const file = new OpenFile(text.replace('(;', `(;${padding}`));
        analysisOf(file);
        for (const [slip, look] of edits) {
          const { start, end, text: typed } = editOfSlip(file.text.slice(padding.length), slip);
          type(file, { start: start + padding.length, end: end + padding.length, text: typed });
          if (look) assert.deepEqual(analysisOf(file), analysisOf(new OpenFile(file.text)));
        }
      }),
      SEEDED,
    );
  });

  it('analyses again only the edited game and the one before it', () => {
    const game = '(;SZ[9];B[aa])\n';
    const file = new OpenFile(game.repeat(100));
    let runs = 0;
    const count = () => runs++;
    const analyseAll = () => Array.from({ length: file.gameCount }, (_, index) => file.derive(index, count));
    analyseAll();
    type(file, { start: game.length * 50 + 13, end: game.length * 50 + 13, text: ';W[bb]' });
    analyseAll();
    assert.equal(runs, 102);
    assert.equal(file.record(50).tree.nodeCount, 3);
  });

  it('gives the space between games to the nearer one', () => {
    const file = new OpenFile('(;B[aa])      (;B[bb])');
    assert.deepEqual(
      [7, 9, 13, 14, 99].map((offset) => file.locate(offset).index),
      [0, 0, 1, 1, 1],
    );
  });
});

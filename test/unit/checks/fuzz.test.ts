import fc from 'fast-check';
import assert from 'node:assert/strict';
import { repairing, repairText } from '../../../server/src/core/checks/fix';
import { editsOf } from '../../../server/src/core/checks/diagnostic';
import { checkGame } from '../../../server/src/core/checks/check';
import { Decoder } from '../../../server/src/core/properties/decoder';
import { streamRecords } from '../../../server/src/core/record/game-record';
import { applyEdits, inFileOrder } from '../../../server/src/core/syntax/edit';
import { damagedTexts } from '../../support/damage';
import { collectionTexts, SEEDED } from '../../support/games';
import { loudDiagnosticsOf, movesOf, readingOf } from '../../support/reading';

const forAll = (texts, check) => fc.assert(fc.property(texts, check), SEEDED);

describe('on damaged text', () => {
  it('nothing throws, every range is inside its game, and no fix overlaps itself', () => {
    forAll(damagedTexts, (text) => {
      for (const record of streamRecords(text)) {
        const { tree } = record;
        const assertInside = ({ start, end }) =>
          assert.ok(tree.start <= start && start <= end && end <= tree.end, `${start} to ${end}`);
        checkGame(record, undefined, (_code, span, describe) => {
          const { message, related, fixes = [] } = describe();
          assert.doesNotMatch(message, /undefined|NaN|\n|^$/);
          [span, related ?? span].forEach(assertInside);
          for (const edits of fixes.map((fix) => editsOf(fix).toSorted(inFileOrder))) {
            edits.forEach(assertInside);
            assert.ok(edits.every((edit, index) => index === 0 || edits[index - 1].end <= edit.start));
          }
        });
        const decoder = new Decoder(record);
        for (let property = 0; property < tree.propertyCount; property++) {
          const { type, value, error } = decoder.value(property, tree.firstValue(property));
          assert.equal(Number(value !== undefined) + Number(error !== undefined), type === 'unknown' ? 0 : 1);
        }
      }
    });
  });

  it('safe fixes keep every position and comment', () => {
    forAll(damagedTexts, (text) => assert.deepEqual(readingOf(repairText(text).text), readingOf(text)));
  });

  for (const unsafe of [false, true]) {
    it(`a second run of ${unsafe ? 'all' : 'safe'} fixes changes nothing`, () => {
      forAll(damagedTexts, (text) => {
        const once = repairText(text, { unsafe });
        const steps = repairing(text, { unsafe });
        let step = steps.next();
        while (!step.done) step = steps.next();
        assert.equal(applyEdits(text, step.value.edits), once.text);
        assert.equal(repairText(once.text, { unsafe }).text, once.text);
      });
    });
  }
});

describe('on valid text', () => {
  it('there is no warning or error', () =>
    forAll(collectionTexts, (text) => assert.deepEqual(loudDiagnosticsOf(text), [])));

  const GAME =
    '(;FF[4]SZ[9]PB[Black]AB[gc][cg]AW[gg]\n;B[aa];W[ba]C[Hm (1).];B[ca]\n(;W[da];B[ea]TR[aa][ba]\n(;W[fa])\n(;W[ga];B[ha]))\n(;W[ab];B[bb];W[cb])\n(;W[db]))\n(;FF[4]SZ[9];B[eb];W[fb])\n';
  const between = [...GAME.matchAll(/\](?=[;()\n])|\)(?!\.)/g)].map(({ index }) => index + 1);

  function checkSlip(text) {
    assert.deepEqual(movesOf(text), movesOf(GAME), text);
    assert.ok(loudDiagnosticsOf(text).length <= 1, text);
  }

  for (const char of '];)') {
    it(`one stray ${char} gives at most one problem, and costs no move`, () => {
      for (const at of between) checkSlip(GAME.slice(0, at) + char + GAME.slice(at));
    });

    it(`one lost ${char} gives at most one problem, and costs no move`, () => {
      // A text that loses its bracket is still a legal text, with the next property in it.
      const places = [...GAME].flatMap((each, at) =>
        each === char && !/(?:Black|\.|\(1)$/.test(GAME.slice(0, at)) ? [at] : [],
      );
      for (const at of places) checkSlip(GAME.slice(0, at) + GAME.slice(at + 1));
    });
  }
});

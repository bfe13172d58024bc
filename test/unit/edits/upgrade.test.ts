import assert from 'node:assert/strict';
import { isOutdated, mergeAnnotations, splitSetupFromMove, upgradeGame } from '../../../server/src/core/edits/upgrade';
import { collectionTexts } from '../../support/games';
import { checkEverywhere, edited, scenesOf } from './support';

const check = (refactor, marked, expected) => assert.equal(edited(marked, refactor), expected);
const checkObsolete = (text, expected) => check(upgradeGame, text, expected.replace(';', ';FF[4]'));

describe('upgrading to FF[4]', () => {
  it('turns L into labels, and joins those that are there', () => {
    checkObsolete('(;L[cc][dd])', '(;LB[cc:A][dd:B])');
    checkObsolete('(;LB[dd:x] L[cc][dd] L[ee])', '(;LB[dd:x][cc:A][ee:C])');
  });

  it('turns M into triangles on stones and crosses elsewhere', () =>
    checkObsolete('(;AB[aa];W[bb]M[aa][bb][cc])', '(;AB[aa];W[bb]TR[aa][bb]MA[cc])'));

  it('halves KI, unless KM disagrees', () => {
    checkObsolete('(;KI[11])', '(;KM[5.5])');
    checkObsolete('(;KM[5.5]KI[11])', '(;KM[5.5])');
    checkObsolete('(;KM[6.5]KI[11])', '(;KM[6.5]KI[11])');
  });

  it('leaves a property that it cannot read', () => checkObsolete('(;L[cc][?])', '(;L[cc][?])'));

  it('merges BM and TE by their order', () => {
    check(mergeAnnotations, '(;B[aa]TE[1]BM[1])', '(;B[aa]IT[])');
    check(mergeAnnotations, '(;B[aa]BM[1]TE[1])', '(;B[aa]DO[])');
  });

  it('joins the corners of an old view', () => {
    check(upgradeGame, '(;FF[3]VW[ea][ae])', '(;FF[4]VW[aa:ee])');
    check(upgradeGame, '(;FF[4]VW[aa][ee])', '(;FF[4]VW[aa][ee])');
  });

  it('splits setup from a move', () =>
    check(splitSetupFromMove, '(;FF[4]\n;|B[aa]C[x]AW[bb]N[y]\n;W[cc])', '(;FF[4]\n;AW[bb]N[y]\n;B[aa]C[x]\n;W[cc])'));

  it('does it all at once', () =>
    check(
      upgradeGame,
      '(;KI[13]VW[ee][aa]AddBlack[aa]Black[bb]SiZe[9]CH[1]\n;W[tt]L[cc] M[aa][ff]TE[1]BM[1])',
      '(;FF[4]KM[6.5]AB[aa]SZ[9];VW[aa:ee]B[bb]CH[1]\n;W[]LB[cc:A] TR[aa]MA[ff]IT[])',
    ));

  it('keeps tt on a board where it is a point, and works in any game', () => {
    check(upgradeGame, '(;FF[3]SZ[21];B[tt])', '(;FF[4]SZ[21];B[tt])');
    check(upgradeGame, '(;FF[1]GaMe[11];Black[a1])', '(;FF[4]GM[11];B[a1])');
  });

  it('keeps every position and all that is drawn on it', () => {
    const oldTexts = collectionTexts.map((text) =>
      text
        .replace(/FF\s*\[4\]/g, 'FF[3]')
        .replaceAll('AB[', 'AddBlack[')
        .replaceAll('TR[', 'M[')
        .replaceAll('SQ[', 'L[')
        .replace(/VW\[(\w\w):/g, 'VW[$1]['),
    );
    checkEverywhere(
      upgradeGame,
      (before, after) => {
        assert.deepEqual(scenesOf(after), scenesOf(before));
        assert.deepEqual([isOutdated(before), isOutdated(after)], [true, false]);
      },
      oldTexts,
    );
  });
});

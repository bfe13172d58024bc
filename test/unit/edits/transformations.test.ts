import assert from 'node:assert/strict';
import { compressList, expandList } from '../../../server/src/core/edits/point-lists';
import { stripAnalysis, stripComments } from '../../../server/src/core/edits/strip';
import { swapColors } from '../../../server/src/core/edits/swap-colors';
import { SYMMETRIES, transformGame } from '../../../server/src/core/edits/symmetry';
import { columnOf, pointAt, rowOf } from '../../../server/src/core/games/point';
import { applyEdits } from '../../../server/src/core/syntax/edit';
import { checkEverywhere, decodedNode, edited, nodesOf, range, scenesOf } from './support';

const check = (refactor, text, expected) => assert.equal(edited(text, refactor), expected);
const keepsScenes = (before, after) => assert.deepEqual(scenesOf(after), scenesOf(before));
const everyList = (convert) => (record) =>
  range(0, record.tree.propertyCount).flatMap((property) => convert(record, record.gameType, property));
const turn = (name) => (record) => transformGame(record, record.gameType, SYMMETRIES[name]);

describe('point lists', () => {
  const [compress, expand] = [compressList, expandList].map(everyList);

  it('compress into rectangles', () => check(compress, '(;AB[bb][aa][ba][ab][ac][ee])', '(;AB[aa:bb][ac][ee])'));

  it('compress up to the corner of the largest board', () =>
    check(compress, '(;SZ[52]AB[YY][ZY][YZ][ZZ])', '(;SZ[52]AB[YY:ZZ])'));

  it('expand row by row', () => check(expand, '(;TR[ee][aa:bb])', '(;TR[ee][aa][ba][ab][bb])'));

  it('stay where their meaning would change, or a value would be lost', () => {
    for (const text of [
      '(;FF[3]AB[aa][ab])',
      '(;VW[aa][ab])',
      '(;L[aa][ab])',
      '(;AB[aa][ab][?])',
      '(;GM[3]AW[a1][a2][Ke1])',
    ])
      check(compress, text, text);
    for (const text of ['(;VW[aa:ab])', '(;AR[aa:cc])', '(;FF[4]DD[])']) check(expand, text, text);
  });

  it('keep every position when compressed', () => checkEverywhere(compress, keepsScenes));
  it('keep every position when expanded', () => checkEverywhere(expand, keepsScenes));
});

describe('rotating and mirroring', () => {
  it('moves every kind of point, and no pass or text', () =>
    check(
      turn('clockwise'),
      '(;FF[4]SZ[9]AB[aa:cb]KGSDE[ab];B[ab]LB[ab:ab]AR[aa:bb]C[ab];W[tt];B[]TR[B9][aa,bb])',
      '(;FF[4]SZ[9]AB[ha:ic]KGSDE[ha];B[ha]LB[ha:ab]AR[ia:hb]C[ab];W[tt];B[]TR[ib][ia,hb])',
    ));

  it('turns the size of an oblong board', () => check(turn('anticlockwise'), '(;SZ[5:3];B[ea])', '(;SZ[3:5];B[aa])'));

  it('keeps the corners of an old view in order', () =>
    check(turn('halfTurn'), '(;SZ[5]VW[aa][bc])', '(;SZ[5]VW[dc][ee])'));

  it('drops analysis that names points', () =>
    check(turn('topBottom'), '(;KTV[1.0];B[aa]KT[x]SBKV[50])', '(;;B[as]SBKV[50])'));

  /** Where a column and row go, given the last column and the last row. */
  const IMAGES = {
    clockwise: (x, y, _right, bottom) => [bottom - y, x],
    anticlockwise: (x, y, right) => [y, right - x],
    halfTurn: (x, y, right, bottom) => [right - x, bottom - y],
    leftRight: (x, y, right) => [right - x, y],
    topBottom: (x, y, _right, bottom) => [x, bottom - y],
    diagonal: (x, y) => [y, x],
  };

  function turnedScene(scene, place) {
    const at = (x, y) => place(x, y, scene.width - 1, scene.height - 1);
    const image = (point) => pointAt(...at(columnOf(point), rowOf(point)));
    const images = (points) => points?.map(image).sort((a, b) => a - b);
    const cells = [];
    for (const [y, row] of scene.rows.entries()) {
      for (const [x, piece] of [...row].entries()) (cells[at(x, y)[1]] ??= [])[at(x, y)[0]] = piece;
    }
    return {
      ...scene,
      width: cells[0].length,
      height: cells.length,
      rows: cells.map((row) => row.join('')),
      marks: Object.fromEntries(Object.entries(scene.marks).map(([mark, points]) => [mark, images(points)])),
      labels: scene.labels.map((label) => ({ ...label, point: image(label.point) })),
      lines: scene.lines.map((line) => ({ ...line, from: image(line.from), to: image(line.to) })),
      visible: images(scene.visible),
    };
  }

  for (const [name, place] of Object.entries(IMAGES)) {
    it(`transforms every position: ${name}`, () =>
      checkEverywhere(turn(name), (before, after) =>
        assert.deepEqual(
          scenesOf(after),
          scenesOf(before).map((scene) => turnedScene(scene, place)),
        ),
      ));
  }
});

describe('swapping colours', () => {
  it('swaps the players, the result and the komi, and drops the handicap', () =>
    check(
      swapColors,
      '(;PB[Black]WR[3d]RE[W+2.5]KM[6.50]HA[2]AddBlack[aa][bb]PL[W];W[cc]WL[9]GB[1]V[-3]SBKV[38.25]TB[dd])',
      '(;PW[Black]BR[3d]RE[B+2.5]KM[-6.50]AW[aa][bb]PL[B];B[cc]BL[9]GW[1]V[3]SBKV[61.75]TW[dd])',
    ));

  it('understands dialects', () => {
    check(swapColors, '(;RE[Black wins by 3]KM[375]HA[0])', '(;RE[White wins by 3]KM[-7.5]HA[0])');
    check(swapColors, '(;RE[黑中盘胜]KM[0])', '(;RE[白中盘胜]KM[0])');
    check(swapColors, '(;RE[白胜-黑超时])', '(;RE[黑胜-白超时])');
    check(swapColors, '(;RE[B+R, White resigned to Blackwell])', '(;RE[W+R, Black resigned to Blackwell])');
    for (const result of ['Both lost', 'Blackwell wins', 'John White wins', 'Black Bart won', 'B. Li won', '黑嘉嘉胜'])
      check(swapColors, `(;RE[${result}]KM[?])`, `(;RE[${result}]KM[?])`);
  });

  it("swaps KataGo's chances, and no other comment", () =>
    check(
      swapColors,
      '(;C[B+R];B[aa]C[0.38 0.62 0.00 -1.4 v=8 result=B+1])',
      '(;C[B+R];W[aa]C[0.62 0.38 0.00 1.4 v=8 result=W+1])',
    ));

  it('swaps every position, and undoes itself', () =>
    checkEverywhere(swapColors, (before, after) => {
      const scenes = scenesOf(after);
      const expected = scenesOf(before).map((scene, node) => ({
        ...scene,
        rows: scene.rows.map((row) => row.replace(/[XO]/g, (stone) => (stone === 'X' ? 'O' : 'X'))),
        // Where the record does not say whose turn it is, it is Black's.
        toPlay: scene.moveNumber > 0 ? (scene.toPlay === 'B' ? 'W' : 'B') : scenes[node].toPlay,
        captures: { B: scene.captures.W, W: scene.captures.B },
        marks: { ...scene.marks, smallBlack: scene.marks.smallWhite, smallWhite: scene.marks.smallBlack },
      }));
      assert.deepEqual(scenes, expected);
      assert.equal(applyEdits(after.tree.text, swapColors(after)), before.tree.text);
    }));
});

describe('stripping', () => {
  const strips = (id) => (before, after) =>
    assert.deepEqual(
      nodesOf(after).map((node) => [after.tree.parent(node), decodedNode(after, node)]),
      nodesOf(before).map((node) => [
        before.tree.parent(node),
        decodedNode(before, node).filter((each) => each.id !== id),
      ]),
    );

  it('comments keeps names and game-info', () =>
    check(stripComments, '(;GC[a]\nC[b]\n;B[aa]C[c] C[d]N[e])', '(;GC[a]\n;B[aa]N[e])'));

  it('analysis keeps what people wrote', () =>
    check(
      stripAnalysis,
      '(;KTV[1.0]KGSDE[aa];B[aa]C[0.38 0.62 0.00 -1.4 v=8];W[bb]LZ[x]C[Good] SBKV[50];B[cc]KT[a][b]C[Mine\n\u3164\u3164\nScore: B+1\u3164\u200b])',
      '(;KGSDE[aa];B[aa];W[bb]C[Good];B[cc]C[Mine])',
    ));

  it('comments keeps every other value', () => checkEverywhere(stripComments, strips('C')));
  it('analysis keeps every other value', () => checkEverywhere(stripAnalysis, strips('SBKV')));
});

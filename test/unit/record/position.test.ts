import assert from 'node:assert/strict';
import { OpenFile } from '../../../server/src/core/editor/open-file';
import { sceneAt } from '../../../server/src/core/record/position';

/** The scene at the `|`, with its points as SGF writes them. */
function sceneOf(marked) {
  const { record, node } = new OpenFile(marked.replace('|', '')).locate(marked.indexOf('|'));
  const game = record.gameType!;
  const scene = sceneAt(record, game, node);
  const names = (points) => points?.map((point) => game.makePoint(point)).join(' ');
  const marks = Object.entries(scene.marks).flatMap(([mark, points]) =>
    points.length > 0 && mark !== 'star' ? [[mark, names(points)]] : [],
  );
  return {
    ...scene,
    marks: Object.fromEntries(marks),
    visible: names(scene.visible),
    labels: scene.labels.map(({ point, text }) => `${game.makePoint(point)}:${text}`),
  };
}

function check(marked, expected) {
  const scene = sceneOf(marked);
  assert.deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, scene[key]])), expected);
}

describe('positions', () => {
  it('follow one variation only', () =>
    check('(;SZ[3:2];B[aa](;W[bb])(;W[cb]|))', { rows: ['X..', '..O'], moveNumber: 2, toPlay: 'B' }));
  it('apply setup before the move, and let AE yield', () =>
    check('(;SZ[2]B[ab]AW[aa][ba]AE[ba]|)', { rows: ['OO', 'X.'] }));
  it('count passes and unreadable moves, and obey MN', () => {
    check('(;B[aa];W[];B[?]|)', { moveNumber: 3, toPlay: 'W' });
    check('(;B[aa]MN[50];W[bb]|)', { moveNumber: 51 });
  });
  it('know who starts', () => {
    check('(;HA[2]AB[dp][pd]|)', { toPlay: 'W' });
    check('(;AB[aa|];W[bb])', { toPlay: 'W' });
    check('(;B[aa];PL[B]|)', { toPlay: 'B' });
  });
  it('read slips that have one meaning', () => check('(;SZ[ 3 ]AB[aa,ba];w[C 1]|)', { rows: ['XX.', '...', '..O'] }));
  it('have every mark of their own node only', () => {
    const text = '(;SZ[9]CR[aa]SQ[ba]TR[ca]MA[da]SL[ea]TB[fa:ga]TW[ha]LB[ab:x\\:y]L[bb]';
    const marks = {
      circle: 'aa',
      square: 'ba',
      triangle: 'ca',
      cross: 'da',
      selected: 'ea',
      smallBlack: 'fa ga',
      smallWhite: 'ha',
    };
    check(`${text}| ;B[ee])`, { marks, labels: ['ab:x:y', 'bb:A'] });
    check(`${text};B[ee]|)`, { marks: { lastMove: 'ee' }, labels: [] });
  });
  it('inherit DD and VW until they are cleared', () => {
    check('(;FF[4]DD[aa]VW[aa:ba];;|)', { marks: { greyed: 'aa' }, visible: 'aa ba' });
    check('(;FF[4]DD[aa]VW[aa:ba];DD[]VW[];|)', { marks: {}, visible: undefined });
    check('(;FF[3]VW[aa][bb]|)', { visible: 'aa ba ab bb' });
  });
  it('mark a ko', () =>
    check('(;SZ[5]AB[ba][ab][bc]AW[ca][bb][db][cc];B[cb]|)', {
      marks: { lastMove: 'cb', ko: 'bb' },
      captures: { B: 1, W: 0 },
    }));
});

// Release 0.1.0 wrote the moves of this file with `sgf play` and laid it out with `sgf format`. Never regenerate it:
// every later release must open it whole. It has both castlings, en passant, promotion, setup and markup.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { jsonLines, sgf } from '../support/cli';

const FILE = join(__dirname, '../stored/chess-notation-1.sgf');

describe('a record in version 1 of the chess notation', () => {
  it('has nothing wrong with it', () => {
    const { status, stdout } = sgf(['check', '--strict', FILE]);
    assert.equal(status, 0, stdout);
  });

  it('has a reading for every value', () => {
    const nodes = jsonLines(sgf(['decode', FILE]).stdout).flatMap((game) => game.nodes);
    const values = nodes.flatMap((node) => node.properties).flatMap((property) => property.values);
    assert.deepEqual([nodes.length, values.filter(({ value }) => value === undefined)], [25, []]);
  });

  it('replays to the positions that release 0.1.0 showed', () => {
    const shown = ['1', '2'].map((game) => {
      const [{ rows, captures }] = jsonLines(sgf(['show', FILE, '--game', game, '--format', 'json']).stdout);
      return [rows.join('/'), captures];
    });
    assert.deepEqual(shown, [
      ['..kr.bnN/.ppqp..p/..n.b.../.p.p..../......../.....N../PPPP.PPP/RNBQ.RK.', { B: 1, W: 3 }],
      ['.Q....../.....R../......k./......p./......../......../PPPr..../......K.', { B: 0, W: 0 }],
    ]);
  });
});

// These need GNU Go, on the PATH or in its usual folder.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { sgf, useFolder } from '../support/cli';
import { playInto } from '../support/play';
import { itCountsHandicapGames, SETTLED } from './counting';

const ITSELF = ['--black', 'computer', '--white', 'computer'];

describe('sgf play with GNU Go', function () {
  this.timeout(300_000);
  const folder = useFolder();
  const check = (text, args, typed = '') => playInto(folder.write('game.sgf', text), args, typed);

  it('plays itself on 9x9 to a result', () => {
    const game = check('', [...ITSELF, '--size', '9']);
    assert.deepEqual([game.status, game.stderr], [0, '']);
    assert.match(game.result!, /^[BW]\+(?:\d+\.5|R)$/);
    assert.ok(game.moves.split(']').length > 10, game.record);
  });

  it('moves first as White in a handicap game', () => {
    assert.match(check('', ['--size', '9', '--handicap', '3'], 'quit').moves, /^W\[[a-i]{2}\]$/);
  });

  it('sees setup stones', () => {
    const game = check('(;SZ[9]AW[be:he][cf]AB[bd:hd][ae][ie][bf][df:hf]PL[B])', [
      '--black',
      'computer',
      '--white',
      'human',
    ]);
    assert.equal(game.moves, 'B[cg]');
  });

  it('scores by territory, with the komi and the dead stones', () => {
    assert.equal(check(`(;RU[Japanese]${SETTLED};B[];W[])`, []).result, 'B+5.5');
  });

  it('scores by area under Chinese rules', () => {
    assert.equal(check(`(;RU[Chinese]${SETTLED};B[];W[])`, []).result, 'B+4.5');
  });

  itCountsHandicapGames((text) => check(text, []).result);

  it('writes no count under rules that it cannot be told', () => {
    for (const rules of ['Stone-Scoring', 'AGA-Button'])
      assert.equal(check(`(;RU[${rules}]${SETTLED};B[];W[])`, []).result, '?');
  });

  it('plays on after a move that it would refuse', () => {
    const path = folder.write('game.sgf', '(;SZ[9]AW[ab][ba];B[aa];W[cc];B[ee])');
    const { status, stdout } = sgf(['play', path, '--black', 'human', '--white', 'computer'], { input: '' });
    assert.equal(status, 0);
    assert.match(stdout, /Move 4: White/);
  });

  it('says which boards it cannot play', () => {
    for (const size of ['21x21', '9x13']) {
      const { status, stderr } = sgf(['play', join(folder.path, 'game.sgf'), '--size', size]);
      assert.equal(status, 2);
      assert.ok(stderr.includes(`cannot play on a ${size} board`), stderr);
    }
  });
});

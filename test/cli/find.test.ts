import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { BIN, jsonLines, sgf, useFolder } from '../support/cli';

const STAR = '$$ +------\n$$ | . . .\n$$ | . X .\n$$ | . . .\n';

describe('sgf find', () => {
  const folder = useFolder();
  const find = (args, options = {}) => sgf(['find', ...args], { cwd: folder.path, ...options });
  const matches = (args, options = {}) => jsonLines(find([...args, '--format', 'json'], options).stdout);

  beforeEach(() => {
    folder.write('star.txt', STAR);
    folder.write('games/a.sgf', '(;PB[Ann]PW[Bob\x1b[31m]DT[2016]RE[W+R];B[bb];W[cb])');
    folder.write('games/b.sgf', '(;B[jj])(;SZ[9];B[ee];W[hh];B[aa])(;B[jj](;W[kk])(;W[ll];B[rb]))');
  });

  it('prints a line a game', () => {
    const { stdout, stderr, status } = find(['star.txt', 'games/a.sgf', 'games/b.sgf']);
    assert.equal(stdout, 'games/a.sgf: game 1, move 1: Ann vs Bob\ufffd[31m, 2016, W+R\ngames/b.sgf: game 2, move 2\n');
    assert.deepEqual([stderr, status], ['sgf: found in 2 of 4 games\n', 0]);
  });

  it('keeps the colours, and looks in variations, when told to', () => {
    assert.deepEqual(matches(['star.txt', 'games/b.sgf']), [{ file: 'games/b.sgf', game: 2, moveNumber: 2 }]);
    assert.deepEqual(matches(['star.txt', 'games/b.sgf', '--same-colors', '--variations']), [
      { file: 'games/b.sgf', game: 3, moveNumber: 3, node: 3 },
    ]);
  });

  it('shows what came next, with the same letters on the board and in the table', () => {
    assert.deepEqual(find(['star.txt', 'games', '--next']).stdout.replace(/ +/g, ' ').split('\n'), [
      ...STAR.replace('X .', 'X a').split('\n'),
      'Next Count Wins',
      'White a 1 100.0%',
      'White elsewhere 1 -',
      '',
    ]);
    assert.deepEqual(matches(['star.txt', 'games', '--next'])[0], {
      label: 'a',
      color: 'W',
      point: { column: 3, row: 2 },
      count: 1,
      wins: 1,
      losses: 0,
      winRate: 1,
    });
  });

  it('takes a position of a record, or a region of it, as the pattern', () => {
    const games = (...args) => matches(['games/b.sgf', 'games/b.sgf', ...args]).map(({ game }) => game);
    assert.deepEqual(games(), [1, 3]);
    assert.deepEqual(games('--game', '3'), [3]);
    assert.deepEqual(games('--game', '2', '--move', '1', '--region', 'D6:F4'), [1, 2, 3]);
  });

  it('takes the pattern or the games from standard input, and a diagram as an argument', () => {
    assert.equal(matches(['-', 'games'], { input: STAR }).length, 2);
    assert.deepEqual(matches([STAR, '-'], { input: '(;W[br])' }), [{ file: '-', game: 1, moveNumber: 1 }]);
  });

  it('reports a bad file, and goes on', () => {
    const { stdout, stderr, status } = find(['star.txt', 'missing.sgf', 'games', '--format', 'json']);
    assert.deepEqual([jsonLines(stdout).length, status], [2, 2]);
    assert.match(stderr, /^sgf: missing.sgf: no such file/);
  });

  for (const [args, message] of [
    [['missing.txt'], /missing.txt: no such file/],
    [['. X\n.'], /Line 2 of the pattern has 1 point,/],
    [['star.txt', '--move', '3'], /need a record/],
    [['games/a.sgf', '--move', '3'], /There is no move 3/],
    [['games/a.sgf', '--region', 'A1'], /two corners/],
    [['games/a.sgf', '--region', 'A1:Z9'], /off the 19x19 board/],
    [['(;GM[3])\n'], /Go only/],
  ])
    it(`refuses with ${message}`, () => {
      const { stdout, stderr, status } = find([...args, 'games']);
      assert.deepEqual([stdout, status], ['', 2]);
      assert.match(stderr, message);
    });

  it('shares its cache with other processes', async () => {
    const run = () => promisify(execFile)(process.execPath, [BIN, 'find', 'star.txt', 'games'], { cwd: folder.path });
    const together = await Promise.all([run(), run(), run()]);
    const later = await run();
    assert.match(later.stderr, /^sgf: found in 2 of 4 games\n$/);
    assert.deepEqual(together, [later, later, later]);
  });
});

import assert from 'node:assert/strict';
import { jsonLines, sgf, useFolder } from '../support/cli';

const game = (info) => `(;SZ[7:5]KM[0.5]AB[da:de]AW[ea:ee][bc]${info})`;

describe('sgf score', () => {
  const folder = useFolder();

  it('prints the count as JSON', () => {
    const { status, stdout } = sgf(['score', '-', '--format', 'json'], { input: game('RE[B+4.5]') });
    const [{ sums, ...line }] = jsonLines(stdout);
    assert.deepEqual([status, sums.B.total, sums.W.total], [0, 16, 10.5]);
    assert.deepEqual(line, {
      file: '-',
      game: 1,
      result: 'B+5.5',
      lead: 5.5,
      recorded: 'B+4.5',
      rules: 'Japanese',
      dead: ['bc'],
      difference: 1,
      estimate: false,
    });
  });

  it('compares each game of a collection with its RE', () => {
    const { stdout } = sgf(['score', '-'], { input: ['RE[B+5.5]', 'RE[W+0.5]', 'RE[B+R]'].map(game).join('') });
    assert.match(stdout, /game 1: B\+5\.5 under Japanese rules, as RE says\n {2}Black 16: territory 15, prisoners 1\n/);
    assert.match(stdout, /game 2: B\+5\.5 .*differs from RE, W\+0\.5, by 6 points/);
    assert.match(stdout, /game 3: about B\+5\.5 \(an estimate.*RE says B\+R/);
  });

  it('says why it cannot count a game, and goes on', () => {
    const { status, stdout, stderr } = sgf(['score', '-'], { input: `(;GM[3])(;GM[2])${game('')}(;B[aa];W[bb` });
    assert.equal(status, 2);
    assert.match(stderr, /game 1: .*chess, and only Go.*\n.*game 2: .*Othello.*\n.*game 4: The syntax .* is broken/i);
    assert.match(stdout, /^-, game 3: B\+5\.5/);
    assert.match(sgf(['score', '-'], { input: 'hello' }).stderr, /has no game/);
  });

  it('prints the same on several threads', () => {
    for (let index = 0; index < 30; index++) folder.write(`${index}.sgf`, game(`RE[B+${index}.5]`));
    const run = (jobs) => sgf(['score', '.', '--format', 'json', '--jobs', jobs], { cwd: folder.path }).stdout;
    const shared = run('2');
    assert.equal(jsonLines(shared).length, 30);
    assert.equal(shared, run('1'));
  });
});

import assert from 'node:assert/strict';
import { jsonLines, sgf, useFolder } from '../support/cli';

const GAME = '(;SZ[3:2]PB[Black]PW[White]RE[W+R];B[ba];W[cb]C[The end])';
const show = (input, ...args) => sgf(['show', '-', ...args], { input });

describe('sgf show', () => {
  const folder = useFolder();

  it('draws the end of the first game, with what is known of it', () => {
    const { stdout, stderr, status } = show(GAME + '(;SZ[9])');
    assert.deepEqual([status, stderr], [0, '']);
    assert.deepEqual(stdout.split('\n'), [
      'Black vs White, W+R',
      '  A B C',
      '2 . X . 2',
      '1 . .(O)1',
      '  A B C',
      'Move 2: White C1. Black to play. Captures: Black 0, White 0.',
      'The end',
      '',
    ]);
  });

  it('prints exactly the fields of a position as JSON', () =>
    assert.equal(
      show(GAME, '--format', 'json').stdout,
      '{"file":"-","width":3,"height":2,"rows":[".X.","..O"],"moveNumber":2,"toPlay":"B","captures":{"B":0,"W":0},"comment":"The end"}\n',
    ));

  it('picks a game and a move', () =>
    assert.deepEqual(jsonLines(show(`(;)${GAME}`, '--game', '2', '--move', '1', '--format', 'json').stdout)[0].rows, [
      '.X.',
      '...',
    ]));

  it('draws figures as SVG and for the wiki', () => {
    const { stdout } = show(GAME, '--format=svg', '--range=all', '--style=print', '--width=500', '--no-coordinates');
    assert.match(stdout, /^<svg [^>]*width="500".*fill="#fff".*Moves 1–2.*<\/svg>\n$/);
    assert.doesNotMatch(stdout, /class="coordinates"/);
    assert.equal(
      show(GAME, '--format=sensei', '--figure=1', '--crop=B2:C1').stdout,
      '$$B Moves 1–2\n$$ ----+\n$$ 1 . |\n$$ . 2 |\n$$ ----+\n',
    );
  });

  it('refuses what it cannot draw', () => {
    for (const [input, args, message] of [
      [GAME, ['--game', '2'], /There is no game 2: the last is game 1/],
      [GAME, ['--move', '3'], /There is no move 3: .* ends with move 2/],
      [GAME, ['--game', '0'], /from 1 up/],
      [GAME, ['--range', '2-1'], /such as 1-50/],
      [GAME, ['--width', '9000'], /at most 8000/],
      [GAME, ['--move', '1', '--range', '1-2'], /cannot be used with/],
      ['', [], /has no game/],
      ['(;SZ[99])', [], /1 to 52/],
      ['(;GM[11])', [], /Hex/],
    ]) {
      const { stdout, stderr, status } = show(input, ...args);
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, message);
    }
  });

  it('goes on after a bad file', () => {
    const paths = [folder.write('a.sgf', GAME), folder.write('b.sgf', 'nothing'), folder.write('c.sgf', GAME)];
    const { stdout, stderr, status } = sgf(['show', folder.path, '--format', 'json']);
    assert.deepEqual([status, jsonLines(stdout).map(({ file }) => file)], [2, [paths[0], paths[2]]]);
    assert.match(stderr, /^sgf: .*b\.sgf: This file has no game/);
    assert.ok(sgf(['show', paths[0], paths[2]]).stdout.includes(`The end\n\n${paths[2]}:\n`));
  });

  it('shows its best reading of broken syntax', () => {
    const { stdout, stderr, status } = show('(;SZ[2];B[aa;W[bb]', '--format', 'json');
    assert.deepEqual([status, jsonLines(stdout)[0].rows], [0, ['X.', '.O']]);
    assert.match(stderr, /best reading/);
  });

  it('sends no control characters to the terminal', () => {
    const text = 'a\x1b[2J\x9b\u202e';
    for (const format of ['ascii', 'svg', 'json', 'sensei']) {
      const { stdout } = show(
        `(;PB[${text}]FG[0:${text}];B[aa]C[${text}]LB[bb:${text}])`,
        '--figure=1',
        `--format=${format}`,
      );
      assert.match(stdout, /2J/);
      assert.doesNotMatch(stdout, /[^\P{Cc}\n]|\u202e/u);
    }
  });
});

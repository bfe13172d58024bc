import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, sgf, useFolder } from '../support/cli';
import { mockEngine, playInto, until } from '../support/play';

const HUMANS = ['--black', 'human', '--white', 'human'];

describe('sgf play', () => {
  const folder = useFolder();
  const path = () => join(folder.path, 'game.sgf');
  const check = (args, typed = '') => playInto(path(), args, typed);

  it('plays Go between humans, announces atari, and has the engine score two passes', async () => {
    const engine = mockEngine(folder.path, { score: 'B+18.50' });
    const game = check([...HUMANS, '--size', '5', '--engine', engine.command], 'b1 A1 C3 pass a2 PASS pass');
    assert.equal(game.status, 0);
    assert.equal(game.moves, 'B[be]W[ae]B[cc]W[]B[ad]W[]B[]');
    assert.equal(game.result, 'B+18.5');
    assert.match(game.stdout, /White passes\.[^]*Captures: Black 1, White 0[^]*Black wins by 18\.5 points/);
    await engine.gone();
  });

  it('counts a game between humans itself, when no engine is named', () => {
    folder.write('game.sgf', '(;SZ[7:5]KM[0.5]AB[da:de]AW[ea:ee][bc])');
    const game = check(HUMANS, 'pass pass');
    assert.equal(game.result, 'B+5.5');
    assert.match(game.stdout, /Black wins by 5\.5 points/);
  });

  it('announces every group that a move puts in atari', () => {
    folder.write('game.sgf', '(;SZ[5]AW[aa][ba][da]AB[ab][db])');
    assert.match(check(HUMANS, 'C5').stdout, /White is in atari: 2 stones at B5, and the stone at D5\./);
  });

  it('leaves the result open when nothing can score the game, and scores it on a later run', () => {
    const unscored = check([...HUMANS, '--engine', 'no-such-engine'], 'pass pass');
    assert.deepEqual([unscored.status, unscored.result], [0, '?']);
    assert.match(unscored.stdout, /not scored\. The engine "no-such-engine" was not found/);
    assert.equal(check(['--engine', mockEngine(folder.path, { score: '0' }).command]).result, '0');
  });

  it('explains an invalid move and asks the same player again', () => {
    const game = check([...HUMANS, '--size', '9'], 'B1 B1 K1 I1 \x1b[2J  J9 A2 A1 resign');
    assert.equal(game.moves, 'B[bi]W[ia]B[ah]');
    assert.equal(game.result, 'B+R');
    for (const reason of [/White B1 is played on/, /"K1" is off the 9x9 board/, /no column I/, /White A1 is suicide/])
      assert.match(game.stdout, reason);
    assert.ok(!game.stdout.includes('\x1b'));
  });

  it('plays chess between humans, with check, castling, en passant, promotion and mate', () => {
    const typed = 'e2-e4 a7a6 E4-E5 d5 exd6 a5 dxc7 a4 c7-b8 c7-b8Q Ra7 Bb5+ h6 Bd7 Nf3 f6 O-O g5 Nd4 h6 Qh5';
    const game = check([...HUMANS, '--game', 'chess'], typed);
    assert.match(game.moves, /^W\[e2-e4\]B\[a7-a6\].*W\[e5-d6\].*W\[c7-b8Q\].*W\[e1-g1\].*W\[d1-h5\]$/);
    assert.equal(game.result, 'W+');
    assert.match(game.stdout, /must be promoted[^]*Black is in check\.[^]*White wins by checkmate/);
  });

  it('reads a short name that could pass for two squares', () => {
    folder.write('game.sgf', '(;GM[3]AE[a8:h1];AW[Kh2][Ra1][Ra5]AB[Kh8]PL[W])');
    assert.equal(check(HUMANS, 'R1a3').moves, 'W[a1-a3]');
  });

  it('undoes one move at a time between humans, down to the text that it began with', () => {
    const text = '(;SZ[9]PB[Ann]PW[Bob]\n;B[aa]C[mine]\n)\n';
    folder.write('game.sgf', text);
    const game = check(HUMANS, 'E5 C3 undo undo undo');
    assert.equal(game.record, text);
    assert.match(game.stdout, /only bare moves/);
  });

  it('undoes no move that has a variation beside it', () => {
    const text = '(;SZ[9];B[aa](;W[bb])(;W[cc]))';
    folder.write('game.sgf', text);
    assert.equal(check(HUMANS, 'undo').record, text);
  });

  it('starts a game under other rules, with their komi, and resumes it with the same option', () => {
    const args = [...HUMANS, '--size', '5', '--rules', 'new-zealand'];
    assert.match(check(args, 'A2 C3 B1').record, /RU\[NZ\]\nKM\[7\]/);
    assert.match(sgf(['play', path(), ...args], { input: 'A1\n' }).stdout, /Move 4: White A1/);
  });

  it('names the players with the first move, and keeps a name that is there', () => {
    folder.write('game.sgf', '(;PB[]PW[Bob])');
    assert.equal(check(HUMANS, 'quit').record, '(;PB[]PW[Bob])');
    assert.equal(check(HUMANS, 'Q16').record, '(;PB[Human]PW[Bob];B[pd])');
  });

  it('records a draw', () => {
    const game = check([...HUMANS, '--game', 'chess'], 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8');
    assert.equal(game.result, '0');
    assert.match(game.stdout, /threefold repetition/);
  });

  const PATIENT = ['--thinking-time', '600'];

  it('finds a mate in one', () => {
    folder.write('game.sgf', '(;GM[3];W[f2-f3];B[e7-e5])');
    const game = check(PATIENT, 'g2-g4');
    assert.deepEqual([game.moves, game.result], ['W[f2-f3]B[e7-e5]W[g2-g4]B[d8-h4]', 'B+']);
  });

  it('finds a mate in two that starts with a quiet sacrifice', () => {
    folder.write('game.sgf', '(;GM[3]AE[a8:h1];AW[Kc8][Ra1][b6]AB[Ka8][Bb8][a7][b7]PL[W])');
    const game = check([...PATIENT, '--white', 'computer', '--black', 'human'], 'b7-a6');
    assert.deepEqual([game.moves, game.result], ['W[a1-a6]B[b7-a6]W[b6-b7]', 'W+']);
  });

  it('plays a whole game of chess against itself', () => {
    assert.match(check(['--game', 'chess', '--white', 'computer', '--thinking-time', '0.01']).result!, /^([BW]\+|0)$/);
  });

  it('lets the human move first by default, and resumes with the same sides', () => {
    const engine = (moves) => ['--engine', mockEngine(folder.path, { moves }).command];
    assert.equal(check(engine('crash'), 'Q16').moves, 'B[pd]');
    const resumed = check(engine('D4,D16'), 'Q4 quit C3');
    assert.deepEqual([resumed.status, resumed.moves, resumed.result], [0, 'B[pd]W[dp]B[pp]W[dd]', undefined]);
  });

  it('continues the main line of the last game, and changes no other byte', () => {
    const text = '(;PB[Ren\xe9]RE[B+R];B[aa])\r\n(;SZ[9];B[cc](;W[gg]C[\xe9t\xe9])(;W[gc]))\r\n';
    folder.write('game.sgf', Buffer.from(text, 'latin1'));
    sgf(['play', path(), ...HUMANS], { input: 'E5\r\nresign\r\n' });
    const expected = text.replace('SZ[9]', 'SZ[9]RE[B+R]').replace('t\xe9]', 't\xe9];B[ee]');
    assert.equal(readFileSync(path(), 'latin1'), expected);
  });

  it('writes each move as it is made, and keeps edits made to the file meanwhile', async () => {
    const text = () => readFileSync(path(), 'utf8');
    folder.write('game.sgf', '(;SZ[9])');
    const child = spawn(process.execPath, [BIN, 'play', path(), ...HUMANS]);
    let shown = '';
    child.stdout.on('data', (data) => (shown += data));
    child.stdin.write('E5\n');
    await until(() => shown.includes('White to play'));
    writeFileSync(path(), text().replace('B[ee]', 'B[ee]C[the centre]'));
    child.stdin.write('C3\nquit\n');
    assert.deepEqual(await once(child, 'exit'), [0, null]);
    assert.equal(text(), '(;SZ[9]PB[Human]PW[Human];B[ee]C[the centre];W[cg])');
  });

  it('prints the record when there is no file', () => {
    assert.match(sgf(['play', ...HUMANS], { input: 'Q16' }).stdout, /stopped\.\n\n\(;FF\[4\][^]*;B\[pd\]\s*\)\n$/);
  });

  for (const [text, args, status, message] of [
    ['(;RE[W+R];B[pd])', [], 0, /is over: its result is "W\+R"/],
    ['my notes', [], 2, /game\.sgf: This file has no game/],
    ['(;B[pd]C[unclosed', [], 2, /syntax of this game is broken/],
    ['(;GM[2]SZ[8])', [], 2, /Othello/],
    ['(;GM[3];W[Nf3])', [], 2, /notation/],
    ['(;SZ[9])', ['--size', '13'], 2, /--size does not fit/],
    ['(;SZ[9])', ['--game', 'chess'], 2, /--game does not fit/],
    ['(;KM[6.5])', ['--komi', '0'], 2, /--komi does not fit/],
    ['(;RU[AGA])', ['--rules', 'nz'], 2, /--rules does not fit/],
    ['(;)', ['--black-engine', 'gnugo'], 2, /contradict/],
    ['(;KM[6.5])', ['--handicap', '2'], 2, /--handicap does not fit/],
  ] as const) {
    it(`leaves ${text} as it is ${args.join(' ')}`, () => {
      folder.write('game.sgf', text);
      const run = sgf(['play', path(), ...HUMANS, ...args], { input: 'C3\n' });
      assert.match(run.stdout + run.stderr, message);
      assert.deepEqual([run.status, readFileSync(path(), 'utf8')], [status, text]);
    });
  }

  it('prints the usage for wrong arguments', () => {
    for (const args of [
      '--black cat',
      '--game shogi',
      '--size 53',
      '--size nine',
      '--timeout 0',
      '--komi x',
      '--rules house',
      'b.sgf',
    ]) {
      const { status, stderr, record } = check(args.split(' '));
      assert.deepEqual([status, record], [2, '']);
      assert.match(stderr, /Usage: sgf play/);
    }
  });

  it('refuses a game that cannot be set up or saved, before the first move', () => {
    assert.match(check(['--game', 'chess', '--size', '9']).stderr, /8x8/);
    assert.match(check(['--size', '5', '--handicap', '4']).stderr, /no fixed handicap/);
    assert.match(sgf(['play', folder.path, ...HUMANS]).stderr, /only in an ordinary file/);
    const { status, stdout, stderr } = sgf(['play', join(folder.path, 'none', 'a.sgf'), ...HUMANS]);
    assert.deepEqual([status, stdout], [2, '']);
    assert.match(stderr, /a\.sgf: no such file/);
  });
});

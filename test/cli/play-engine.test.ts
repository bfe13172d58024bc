import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { BIN, sgf, useFolder } from '../support/cli';
import { mockEngine, playInto, until } from '../support/play';

describe('sgf play with an engine', () => {
  const folder = useFolder();
  const path = () => join(folder.path, 'game.sgf');

  async function check(options, args = [], typed = '') {
    const engine = mockEngine(folder.path, options);
    const game = playInto(path(), ['--engine', engine.command, ...args], typed);
    await engine.gone();
    return { ...game, commands: engine.commands().join('; ') };
  }

  /** What an engine is told of a record before it is asked for a move. */
  async function told(text, options = {}) {
    const engine = mockEngine(folder.path, { ...options, moves: 'resign' });
    const args = ['--black', 'computer', '--white', 'computer', '--engine', engine.command];
    const { stderr } = sgf(['play', folder.write('game.sgf', text), ...args]);
    return stderr || engine.commands().join('; ');
  }

  it('tells the engine each move once', async () => {
    const game = await check({ moves: 'c3,ReSiGn' }, ['--size', '9'], 'E5 G7');
    assert.equal(game.commands, 'boardsize 9; clear_board; komi 6.5; play B E5; genmove W; play B G7; genmove W');
    assert.deepEqual([game.moves, game.result], ['B[ee]W[cg]B[gc]', 'B+R']);
  });

  it('reads past a banner, carriage returns and a torrent of logs', async () => {
    const game = await check({ chatty: 1, moves: 'D4' }, [], 'Q16 pass');
    assert.deepEqual([game.moves, game.result, game.stderr], ['B[pd]W[dp]B[]W[]', 'W+6.5', '']);
  });

  for (const [name, text, options, expected] of [
    [
      'a handicap',
      '(;HA[2]KM[0.5]AB[pd][dp])',
      { knows: 'set_free_handicap' },
      'komi 0.5; set_free_handicap Q16 D4; genmove W',
    ],
    [
      'the bonus for a handicap as komi',
      '(;RU[AGA]HA[3]KM[0.5]AB[pd][dp][pp])',
      { knows: 'set_free_handicap' },
      'komi 2.5; play B Q16; play B D4; play B Q4; genmove W',
    ],
    ['setup stones', '(;AB[aa]AW[bb];W[cc])', {}, 'komi 0; play B A19; play W B18; play W C17; genmove B'],
    [
      'a position at once',
      '(;AB[aa]AW[bb]PL[W])',
      { knows: 'set_position' },
      'komi 0; set_position B A19 W B18; genmove W',
    ],
    [
      'removed stones and earlier captures',
      '(;KM[6.5];B[ba];W[aa];B[ab];AE[ba];W[tt])',
      {},
      'komi 5.5; play B A18; play W pass; genmove B',
    ],
    ['a komi in hundredths of a stone', '(;KM[375])', {}, 'komi 7.5; genmove B'],
    ['nothing of the text of a file', '(;KM[1\nloadsgf x]RU[\nquit])', {}, 'komi 0; genmove B'],
  ] as const) {
    it(`sends ${name}`, async () => assert.equal(await told(text, options), `boardsize 19; clear_board; ${expected}`));
  }

  it('sends the rules and an oblong board to an engine that takes them', async () => {
    const commands = await told('(;SZ[9:13]RU[chn])', { knows: 'rectangular_boardsize,kata-set-rules' });
    assert.match(commands, /^kata-set-rules koSIMPLEscoreAREAtaxNONEsui0fpok1; rectangular_boardsize 9 13; /);
  });

  it('does not play on when the engine refuses the rules', async () => {
    const options = { knows: 'kata-set-rules', refuses: 'kata-set-rules koSIMPLEscoreAREAtaxALLsui0button1' };
    assert.match(await told('(;RU[koSIMPLEtaxALLsui0button1whbN])', options), /cannot play by these rules: it refused/);
  });

  it('gives each side its own engine, and names both', async () => {
    const black = mockEngine(
      folder.path,
      { moves: 'E5', knows: 'name', name: 'One]é', refuses: 'final_score' },
      'black',
    );
    const white = mockEngine(folder.path, { moves: 'C3', knows: 'name', name: 'Two', score: 'W+1' }, 'white');
    const game = playInto(path(), ['--size', '9', '--black-engine', black.command, '--engine', white.command]);
    assert.deepEqual([game.moves, game.result], ['B[ee]W[cg]B[]W[]', 'W+1']);
    assert.ok(game.record.includes('PB[Computer (One\\])]\nPW[Computer (Two)]'), game.record);
    assert.deepEqual(
      [black.noted('genmove'), white.noted('genmove')],
      [
        ['B', 'B'],
        ['W', 'W'],
      ],
    );
    await Promise.all([black.gone(), white.gone()]);
  });

  it('says whose engine failed, and starts one process for two sides with one command', async () => {
    const engine = mockEngine(folder.path);
    const { stderr } = playInto(path(), ['--black-engine', engine.command, '--white-engine', 'no-such-engine']);
    assert.match(stderr, /White: The engine "no-such-engine" was not found/);
    await engine.gone();
    playInto(path(), ['--black-engine', engine.command, '--white-engine', engine.command]);
    assert.equal(engine.noted('pid').length, 2);
  });

  it('resumes with the sides that the names give', async () => {
    await check({ moves: 'D4,crash', knows: 'name', name: 'One' }, ['--black', 'computer', '--white', 'human'], 'Q16');
    assert.equal((await check({ moves: 'C3' }, [], 'quit')).moves, 'B[dp]W[pd]B[cq]');
  });

  it("undoes the human's move with the engine's answer, and tells the engine", async () => {
    const game = await check({ moves: 'C3,G7' }, ['--size', '9'], 'undo E5 UNDO D4');
    assert.match(game.stdout, /no move of yours to undo/);
    assert.equal(game.moves, 'B[df]W[gc]');
    assert.match(game.commands, /clear_board; komi 6\.5; play B D4; genmove W$/);
  });

  it('waits past the timeout for an engine that reports progress as it starts', async () => {
    const game = await check({ tunes: 5, moves: 'D4' }, ['--timeout', '3'], 'Q16');
    assert.deepEqual([game.status, game.moves], [0, 'B[pd]W[dp]']);
    assert.match(game.stderr, /Starting the engine: Tuning \d+/);
  });

  it('runs an engine whose path has an apostrophe', () => {
    const program = folder.write(
      "o'brien/engine",
      `#!/bin/sh\nexec ${mockEngine(folder.path, { moves: 'D4' }).command}`,
    );
    chmodSync(program, 0o755);
    assert.equal(playInto(path(), ['--engine', `${program} --mode gtp`], 'Q16').moves, 'B[pd]W[dp]');
  });

  it('sends the stones when the engine refuses a move of the record', async () => {
    const commands = await told('(;RU[NZ]AW[ab][ba];B[aa];W[cc])', { refuses: 'play B A19' });
    assert.match(commands, /play B A19; (.*clear_board; komi 0; )?play W C17; genmove B$/);
  });

  it('refuses stones that no engine could hold', async () => {
    assert.match(await told('(;AB[aa]AW[ab][ba])'), /the stone at A19 has no liberty/);
  });

  for (const [answer, message] of [
    ['crash', /stopped unexpectedly \(exit code 3\)\. Its last message was "out of <U\+001B>\[31mmemory"/],
    ['flood', /flood of text/],
    ['refuse', /refused "genmove W" with "no idea"/],
    ['E5', /illegal move\. White E5 is played on/],
    ['T19', /illegal move\. "T19" is off the 9x9 board/],
    ['undo', /illegal move\. "undo" is not a valid move/],
    ['quit', /illegal move\. "quit" is not a valid move/],
  ] as const) {
    it(`keeps the record when the engine's answer is ${answer}`, async () => {
      const game = await check({ moves: `C3,${answer}`, helper: 1 }, ['--size', '9'], 'E5 G7 A1');
      assert.match(game.stderr, message);
      assert.deepEqual([game.status, game.moves, game.result], [2, 'B[ee]W[cg]B[gc]', undefined]);
    });
  }

  it('gives up on an engine that does not answer, whatever it logs', async () => {
    const game = await check({ moves: 'hang', ponders: 1 }, ['--timeout', '3'], 'Q16');
    assert.match(game.stderr, /did not answer "genmove W" within 3 s/);
    assert.deepEqual([game.status, game.moves], [2, 'B[pd]']);
  });

  it('leaves the result open when the score makes no sense', async () => {
    const game = await check({ score: 'B+1]C[x' }, [], 'pass');
    assert.equal(game.result, '?');
    assert.match(game.stdout, /gave "B\+1\]C\[x" as the score/);
  });

  it('says before the first move that the engine is missing or cannot play the board', () => {
    const { command } = mockEngine(folder.path, { refuses: 'boardsize 21' });
    for (const [engine, size, message] of [
      ['no-such-engine --mode gtp', '9', /"no-such-engine" was not found/],
      [`"${join(folder.path, 'absent')}"`, '9', /absent" was not found/],
      [`"${folder.write('notes.txt', 'text')}"`, '9', /cannot be started/],
      [command, '21', /cannot play on a 21x21 board: it refused/],
      [command, '9x13', /only square boards/],
      [command, '26', /GTP ends at 25/],
    ] as const) {
      const game = playInto(path(), ['--engine', engine, '--size', size], 'C3');
      assert.match(game.stderr, message);
      assert.deepEqual([game.status, game.stdout, game.record], [2, '', '']);
    }
  });

  it('uses no shell', () => {
    const marker = join(folder.path, 'marker');
    const { status } = playInto(path(), ['--engine', `${mockEngine(folder.path).command} > "${marker}"`], 'Q16');
    assert.deepEqual([status, existsSync(marker)], [0, false]);
  });

  it('ends an engine that ignores quit, with the processes that it started', async () => {
    assert.equal((await check({ stubborn: 1, helper: 1 }, [], 'quit')).status, 0);
  });

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    for (const [turn, move] of [
      ['engine', 'hang'],
      ['human', 'D4'],
    ]) {
      it(`ends the engine and keeps the record on ${signal} in the ${turn}'s turn`, async () => {
        const engine = mockEngine(folder.path, { moves: move, helper: 1, stubborn: 1 });
        const child = spawn(process.execPath, [BIN, 'play', path(), '--engine', engine.command]);
        let shown = '';
        child.stdout.on('data', (data) => (shown += data));
        child.stdin.write('Q16\n');
        await (move === 'hang' ? engine.thinking() : until(() => /Move 2[^]*to play/.test(shown)));
        child.kill(signal);
        assert.deepEqual(await once(child, 'exit'), [128 + constants.signals[signal], null]);
        assert.match(readFileSync(path(), 'utf8'), /;B\[pd\]/);
        await engine.gone();
      });
    }
  }
});

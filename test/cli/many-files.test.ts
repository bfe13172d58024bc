import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { BIN, sgf, useFolder } from '../support/cli';

/** Enough files, and large enough, for more batches than workers are given at once. */
const COUNT = 48;
const PADDING = `C[${'x'.repeat(220_000)}]`;
const GAMES = [`(;${PADDING}\n;B[aa])\n`, `(;${PADDING}AB[cc:aa];B[pd];W[pd])`, `(;${PADDING};B[zz]`];

describe('a command over many files', () => {
  const folder = useFolder();
  const nameOf = (number) => join('games', `${String(number).padStart(2, '0')}.sgf`);
  const contents = () =>
    readdirSync(join(folder.path, 'games')).map((name) => readFileSync(join(folder.path, 'games', name), 'utf8'));
  const writeGames = () => {
    for (let number = 0; number < COUNT; number++) folder.write(nameOf(number), GAMES[number % GAMES.length]);
  };
  beforeEach(writeGames);

  for (const command of ['check', 'check --fix --format json', 'format', 'format --check', 'format --write', 'show']) {
    it(`${command} does the same with workers as without`, () => {
      // One file comes a second time through a link, and one path is missing.
      symlinkSync('01.sgf', join(folder.path, 'games', '05-link.sgf'));
      const spy = folder.write('spy.cjs', "process.once('worker', () => require('fs').writeSync(3, 'workers'))");
      const [alone, shared] = ['1', '3'].map((jobs) => {
        writeGames();
        const { status, output } = sgf(
          [...command.split(' '), 'games', 'missing.sgf', '-', nameOf(1), '--jobs', jobs],
          {
            cwd: folder.path,
            input: GAMES[1],
            stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
            env: { ...process.env, FORCE_COLOR: '1', NODE_OPTIONS: `--require ${JSON.stringify(spy)}` },
          },
        );
        assert.deepEqual([status, output[3]], [2, jobs === '1' ? '' : 'workers']);
        return [output[1], output[2], contents()];
      });
      assert.notEqual(alone[0], '');
      assert.deepEqual(shared, alone);
    });
  }

  it('goes through every file after its reader has left', async () => {
    const child = spawn(process.execPath, [BIN, 'check', '--fix', 'games', '--jobs', '3'], { cwd: folder.path });
    child.stdout.destroy();
    assert.deepEqual(await once(child, 'exit'), [1, null]);
    assert.ok(contents().every((text) => !text.includes('cc:aa')));
  });

  it('stops for Ctrl+C with every file whole, and no draft', () => {
    const spy = folder.write('spy.cjs', "require('fs').fsyncSync = () => process.kill(process.pid, 'SIGINT')");
    const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(spy)}` };
    assert.equal(sgf(['format', '--write', 'games', '--jobs', '3'], { cwd: folder.path, env }).signal, 'SIGINT');
    const left = contents();
    assert.equal(left.filter((text, number) => text !== GAMES[number % GAMES.length]).length, 1);
    assert.equal(left.length, COUNT);
    left.forEach((text, number) =>
      assert.equal(text.replace(/\s/g, ''), GAMES[number % GAMES.length].replace(/\s/g, '')),
    );
  });
});

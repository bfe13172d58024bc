import assert from 'node:assert/strict';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { sgf } from './cli';

export async function until(holds) {
  for (const deadline = Date.now() + 30_000; !holds(); await sleep(10))
    assert.ok(Date.now() < deadline, `Never became true: ${holds}`);
}

/** Where nothing collects ended orphans, as in some containers, they linger as zombies. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** See mock-engine.mjs for the options. */
export function mockEngine(folder, options = {}, name = 'engine') {
  const log = join(folder, `${name}.log`);
  const lines = () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []);
  const noted = (name) => lines().flatMap((line) => (line.startsWith(`${name} `) ? line.slice(name.length + 1) : []));
  const settings = Object.entries(options).map(([name, value]) => `${name}=${value}`);
  const words = [process.execPath, join(__dirname, 'mock-engine.mjs'), log, ...settings];
  return {
    command: words.map((word) => `"${word}"`).join(' '),
    noted,
    commands: () => lines().filter((line) => !/^(?:pid|cwd|list_commands|quit)/.test(line)),
    thinking: (times = 1) => until(() => noted('genmove').length >= times),
    release: () => writeFileSync(`${log}.go`, ''),
    async gone() {
      assert.notDeepEqual(noted('pid'), []);
      await until(() => !noted('pid').map(Number).some(isRunning));
    },
  };
}

/** Runs `sgf play` on a file, typing the words of `typed` one a line, and checks the record strictly. */
export function playInto(path, args, typed = '') {
  const run = sgf(['play', path, ...args], { input: typed.replaceAll(' ', '\n') });
  const record = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if (record) {
    const { status, stdout } = sgf(['check', '--strict', path]);
    assert.equal(status, 0, stdout);
  }
  const moves = record.match(/(?<=;)[BW]\[[^\]]*\]/g) ?? [];
  return { ...run, record, moves: moves.join(''), result: /RE\[(.*?)\]/.exec(record)?.[1] };
}

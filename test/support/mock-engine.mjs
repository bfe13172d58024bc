// A GTP engine for tests: `node mock-engine.mjs LOG [OPTION=VALUE...]`. It appends its process id, its working
// directory and every command to LOG. `moves` lists its answers to genmove, after which it passes; instead of a move,
// an answer may be `crash`, `hang`, `flood`, `refuse`, or `wait:MOVE`, which answers once the file LOG.go exists.
// `tunes` is how many seconds it logs before it answers anything, and `ponders` makes it log for ever.
import { spawn } from 'node:child_process';
import { appendFileSync, existsSync, writeSync } from 'node:fs';
import process from 'node:process';
import { createInterface } from 'node:readline';
import { setInterval } from 'node:timers';
import { setTimeout as sleep } from 'node:timers/promises';

const [log, ...rest] = process.argv.slice(2);
const options = Object.fromEntries(rest.map((option) => option.split('=')));
const moves = options.moves?.split(',') ?? [];
const note = (line) => appendFileSync(log, `${line}\n`);
const write = (text) => process.stdout.write(options.chatty ? text.replaceAll('\n', '\r\n') : text);

note(`pid ${process.pid}`);
note(`cwd ${process.cwd()}`);
if (options.chatty) write('Loading the network\n\n');
if (options.helper) note(`pid ${spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)']).pid}`);
// Unless `mortal`, it outstays the end of its input, so that only `quit` or being killed ends it.
if (options.mortal) process.stdin.on('end', () => process.exit());
setInterval(() => {}, 1000);
process.on('SIGTERM', () => {});
process.stdout.on('error', () => {});

async function genmove() {
  const move = moves.shift() ?? 'PASS';
  if (move === 'crash') {
    writeSync(2, 'out of \x1b[31mmemory\n');
    process.exit(3);
  }
  if (move === 'flood') write('x'.repeat(4_000_000));
  if (move === 'hang' || move === 'flood') await new Promise(() => {});
  while (move.startsWith('wait:') && !existsSync(`${log}.go`)) await sleep(10);
  return move === 'refuse' ? '? no idea' : `= ${move.replace('wait:', '')}`;
}

if (options.ponders) setInterval(() => process.stderr.write('pondering\n'), 50);
for (let step = 1; step <= Number(options.tunes ?? 0) * 10; step++) {
  process.stderr.write(`Tuning ${step}\n`);
  await sleep(100);
}

for await (const command of createInterface({ input: process.stdin })) {
  note(command);
  // More than a pipe holds: this waits for ever unless the other side reads it.
  if (options.chatty) await new Promise((written) => process.stderr.write('thinking\n'.repeat(30_000), written));
  const [name] = command.split(' ');
  if (name === 'quit' && !options.stubborn) process.exit();
  let reply = '=';
  if (name === 'list_commands') reply = `= play\ngenmove\n${(options.knows ?? '').replaceAll(',', '\n')}`.trim();
  if (name === 'name') reply = `= ${options.name}`;
  if (name === 'genmove') reply = await genmove();
  if (name === 'final_score') reply = `= ${options.score ?? 'W+6.5'}`;
  if (command === options.refuses) reply = '? unacceptable';
  write(`${reply}\n\n`);
}

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BIN } from '../support/cli';
import { measure, median, printTable, ratio, time } from './measure';

const GNU_TIME = '/usr/bin/time';
const sgf = (...args) => [process.execPath, BIN, ...args];

function run([program, ...args]: string[], worstStatus = 1) {
  const { status, stderr } = spawnSync(program, args, { stdio: ['ignore', 'ignore', 'pipe'], encoding: 'utf8' });
  if (status === null || status > worstStatus) throw new Error(`${args.join(' ')} failed: ${stderr}`);
}

/** SGFC exits with 5 for warnings, and 10 for errors. */
const runEither = (command) => run(command, 10);

/** Runs the two by turns, so that a noisy moment hits both. */
async function race(ours, theirs, runs) {
  const times: number[][] = [[], []];
  for (let turn = 0; turn < runs; turn++) {
    for (const [side, command] of [ours, theirs].entries()) times[side].push(await time(() => runEither(command)));
  }
  return times.map(median);
}

function megabytes(command, folder) {
  if (process.platform !== 'linux' || !existsSync(GNU_TIME)) return undefined;
  const report = join(folder, 'memory.txt');
  runEither([GNU_TIME, '-q', '-f', '%M', '-o', report, ...command]);
  return Number(readFileSync(report, 'utf8')) / 1024;
}

export function splitIntoFolder(collection, folder) {
  const archive = join(folder, 'archive');
  mkdirSync(archive, { recursive: true });
  for (const [number, game] of collection.text.split(/(?<=\)\n)/).entries())
    writeFileSync(join(archive, `${number}.sgf`), game);
  return archive;
}

async function raceOneThread(archive, folder) {
  const rows: unknown[] = [];
  for (const command of ['check', 'format --check', 'show']) {
    const shared = sgf(...command.split(' '), archive);
    const [all, one] = await race(shared, [...shared, '--jobs', '1'], 3);
    rows.push([`sgf ${command}`, all, one, `${(one / all).toFixed(2)}x`, megabytes(shared, folder)]);
  }
  printTable('A folder on all cores', ['Command', 'All (ms)', 'One thread (ms)', 'Ratio', 'Peak MB'], rows);
}

async function raceSgfinfo(archive) {
  const hasSgfinfo = !spawnSync('sgfinfo', { input: '' }).error;
  const theirs = ['sgfinfo', '-i', '-r', '-propPB', '-propPW', '-propDT', '-propRE', '-m', archive];
  // The first run builds the index.
  run(sgf('list', archive));
  const rows: unknown[] = [];
  for (const flags of ['', '--format json', '--format csv', '--sort black,date', '--duplicates']) {
    const ours = sgf('list', archive, ...flags.split(' ').filter(Boolean));
    const [ourTime, theirTime] = hasSgfinfo ? await race(ours, theirs, 3) : [await measure(() => run(ours), 3)];
    rows.push([`sgf list ${flags}`, ourTime, theirTime, hasSgfinfo ? ratio(theirTime, ourTime) : undefined]);
  }
  printTable(
    `A repeated sgf list against sgfinfo${hasSgfinfo ? '' : ' (sgfinfo is not on PATH)'}`,
    ['Command', 'Ours (ms)', 'sgfinfo (ms)', 'Ratio'],
    rows,
  );
}

/** Only reads the archive, and leaves its own files in `folder`. */
export async function benchFolder(archive, folder) {
  await raceOneThread(archive, folder);
  await raceSgfinfo(archive);
}

async function raceSgfc(collection, archive, folder) {
  const hasSgfc = !spawnSync('sgfc', ['--version']).error;
  const races = [
    ['The collection', sgf('check', collection.path), ['sgfc', collection.path], 7],
    [
      'Its games as a folder; SGFC once a file',
      sgf('check', archive),
      ['sh', '-c', 'for file in "$0"/*; do sgfc "$file"; done', archive],
      3,
    ],
  ] as const;
  const rows: unknown[] = [];
  for (const [name, ours, theirs, runs] of races) {
    const [ourTime, theirTime] = hasSgfc ? await race(ours, theirs, runs) : [await measure(() => run(ours), runs)];
    rows.push([
      name,
      ourTime,
      theirTime,
      hasSgfc ? ratio(theirTime, ourTime) : undefined,
      megabytes(ours, folder),
      hasSgfc ? megabytes(theirs, folder) : undefined,
    ]);
  }
  printTable(
    `sgf check against SGFC${hasSgfc ? '' : ' (sgfc is not on PATH)'}`,
    ['Work', 'Ours (ms)', 'SGFC (ms)', 'Ratio', 'Ours (MB)', 'SGFC (MB)'],
    rows,
  );
}

export async function benchCommands(files, folder) {
  const rows: unknown[] = [];
  for (const command of ['check', 'check --fix', 'show', 'show --format svg', 'decode', 'format']) {
    const row: unknown[] = [`sgf ${command}`];
    for (const { path } of files) row.push(await measure(() => run(sgf(...command.split(' '), path)), 7));
    rows.push(row);
  }
  rows.push(['sgf check, peak MB', ...files.map(({ path }) => megabytes(sgf('check', path), folder))]);
  printTable('Commands, whole process (ms)', ['Command', ...files.map(({ name }) => name)], rows);

  const named = (wanted) => files.find(({ name }) => name === wanted);
  const [ours, bare] = await race(sgf('check', named('game').path), [process.execPath, '-e', '0'], 41);
  printTable(
    'Start-up (ms)',
    ['Work', 'Ours', 'node -e 0', 'Ratio'],
    [['sgf check, one game', ours, bare, `${(ours / bare).toFixed(2)}x`]],
  );
  await raceSgfc(named('collection'), splitIntoFolder(named('collection'), folder), folder);
}

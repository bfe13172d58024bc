// npm run bench:archive -- ARCHIVE [PATTERN_FILE...] [--seed N] [--random N] [--json FILE]
// Builds the index of a folder in a temporary cache, then times each pattern file, and N patterns of each kind that are
// cut at random from its 19x19 games. --json saves the patterns and figures, for a race with another program.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { cpus, tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { measure, printTable, time } from './measure';

// The built library is what users run.
const load = createRequire(resolve('package.json'));
const { parsePattern, patternOf } = load('sgf-tools');
const { loadFile, openArchive } = load('sgf-tools/node');

const {
  values,
  positionals: [archivePath, ...patternFiles],
} = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    random: { type: 'string', default: '10' },
    json: { type: 'string' },
  },
  allowPositionals: true,
});

let state = Number(values.seed);
function between(least, most) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return least + Math.floor((state / 2 ** 32) * (most - least + 1));
}

/** For each kind of pattern: the latest move to cut it at, and its first column and row, width and height. */
const CUTS = {
  board: () => [60, 1, 1, 19, 19],
  corner: () => [80, 1, 1, between(6, 10), between(6, 10)],
  side: () => [120, between(2, 9), 1, between(5, 9), between(4, 7)],
  centre: () => [200, between(2, 12), between(2, 12), between(3, 6), between(3, 6)],
};

async function cutPattern(rows, kind) {
  for (;;) {
    const { file, game } = rows[between(0, rows.length - 1)];
    const line = (await loadFile(file)).games[game - 1].mainLine();
    const [latest, column, row, width, height] = CUTS[kind]();
    const position = line[between(1, Math.min(latest, line.length - 1))].position();
    const pattern = patternOf(position, [
      { column, row },
      { column: column + width - 1, row: row + height - 1 },
    ]);
    if (/[XO]/.test(pattern.rows.join(''))) return pattern;
  }
}

const megabytesBelow = (folder) =>
  readdirSync(folder, { recursive: true }).reduce((sum, name) => sum + statSync(join(folder, `${name}`)).size, 0) / 1e6;
const geometricMean = (numbers) => Math.exp(numbers.reduce((sum, each) => sum + Math.log(each), 0) / numbers.length);

async function main(cacheFolder) {
  console.log(`Seed ${values.seed}, Node ${process.version}, ${cpus().length} x ${cpus()[0].model}.`);
  let archive;
  const figures = {
    'Build, ms': await time(async () => (archive = await openArchive(archivePath, { cacheFolder }))),
    'Peak memory, MB': process.resourceUsage().maxRSS / 1000,
    'On disk, MB': megabytesBelow(cacheFolder),
    'Open again, ms': await measure(() => openArchive(archivePath, { cacheFolder }), 3),
    'Refresh with no change, ms': await measure(() => archive.refresh(), 3),
  };
  const patterns = patternFiles.map((path) => ({
    name: basename(path, '.txt'),
    pattern: parsePattern(readFileSync(path, 'utf8')),
  }));
  const rows = archive.list({ size: 19 }).filter(({ moves }) => moves > 0);
  for (const kind of rows.length > 0 ? Object.keys(CUTS) : []) {
    for (let number = 1; number <= Number(values.random); number++)
      patterns.push({ name: `${kind}-${number}`, pattern: await cutPattern(rows, kind) });
  }
  figures['First search, ms'] = await time(() => archive.search(patterns[0].pattern));
  if (patternFiles.length > 0) {
    const env = { ...process.env, SGF_CACHE_DIR: cacheFolder };
    const command = ['dist/sgf.js', 'find', patternFiles[0], archivePath];
    const run = () => execFileSync(process.execPath, command, { env, stdio: 'ignore' });
    figures['A repeated sgf find, ms'] = await measure(run, 3);
  }
  printTable(`An index of ${archive.list().length} games`, ['Work', 'Figure'], Object.entries(figures));

  // The first searches also compile the code and build the sieves.
  for (const { pattern } of patterns) await archive.search(pattern);
  const searches = [];
  for (const { name, pattern } of patterns) {
    let games = 0;
    const ms = await measure(async () => (games = (await archive.search(pattern)).hits.length), 5, 1000);
    searches.push({ name, pattern, games, ms });
  }
  printTable(
    'Searches with continuations, after one round to warm up',
    ['Pattern', 'Games', 'ms'],
    [
      ...searches.map(({ name, games, ms }) => [name, games.toLocaleString('en'), ms]),
      ['Geometric mean', '', geometricMean(searches.map(({ ms }) => ms))],
    ],
  );
  if (values.json) writeFileSync(values.json, JSON.stringify({ figures, searches }));
}

if (!archivePath) throw new Error('Give the path of a folder of games.');
const cacheFolder = mkdtempSync(join(tmpdir(), 'sgf-bench-'));
void main(cacheFolder).finally(() => rmSync(cacheFolder, { recursive: true }));

// The count against the recorded result, on a sample of the counted games in an archive.
//
//   npm run bench:count -- FOLDER [SEED] [GAMES] [--tuning]
//
// A hash of its name puts a file in one of two halves. Tune on `--tuning`, which lists the misses; report the other half.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecord } from '../../server/src/core/record/game-record';
import { countPosition } from '../../server/src/core/study/count';

const isTuning = process.argv.includes('--tuning');
const [folder, seed = '1', wanted = '200'] = process.argv.slice(2).filter((argument) => argument !== '--tuning');
if (!folder) throw new Error('Name a folder of SGF files.');

const hash = (text: string) => createHash('sha1').update(text).digest().readUInt32BE();
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.sgf') && hash(name) % 2 === (isTuning ? 0 : 1))
  .map((name) => ({ name, order: hash(`${seed} ${name}`) }))
  .sort((a, b) => a.order - b.order);

const errors: number[] = [];
const times: number[] = [];
const errorsIfFinished: number[] = [];
for (const { name } of files) {
  if (errors.length === Number(wanted)) break;
  const record = parseRecord(readFileSync(join(folder, name), 'utf8'));
  const { result, handicap, rules } = record.info;
  // As the peers were measured: even games on 19x19 under Japanese rules.
  const isComparable = record.gameType?.size.columns === 19 && handicap === 0 && rules?.scoring !== 'area';
  if (result?.by !== 'points' || !isComparable || record.isBroken) continue;
  const start = process.cpuUsage();
  const count = countPosition(record.mainLine().at(-1)!);
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1e6);
  const error = count.lead - (result.winner === 'B' ? result.margin : -result.margin);
  errors.push(Math.abs(error));
  if (!count.isEstimate) errorsIfFinished.push(Math.abs(error));
  if (isTuning && error !== 0) console.log(name, error, count.isEstimate ? 'estimate' : '');
}

function report(label: string, misses: number[]) {
  const within = (points: number) =>
    ((100 * misses.filter((miss) => miss <= points).length) / misses.length).toFixed(1);
  console.log(`${misses.length} ${label}: ${within(0)}% exact, ${within(1)}% within a point`);
}

report('games', errors);
report('of them not called estimates', errorsIfFinished);
const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
console.log(`CPU time a game: ${mean.toFixed(3)} s on average, ${Math.max(...times).toFixed(3)} s at most`);

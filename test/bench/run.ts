// npm run bench -- [--seed N] [--scale N] [--only library,protocol,commands,folder,hostile] [--folder PATH] [FILE...]
// Each FILE is timed beside the five generated workloads. SGFC is raced if `sgfc` is on PATH.
// The commands over a folder are timed on --folder, or else on the collection's games; likewise against `sgfinfo`.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { decodeFile } from '../../server/src/core/charset/file';
import { benchCommands, benchFolder, splitIntoFolder } from './commands';
import { benchHostile } from './hostile';
import { benchLibrary } from './library';
import { benchProtocol } from './protocol';
import { makeWorkloads } from './workloads';

const { values, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now() % 100_000) },
    scale: { type: 'string', default: '1' },
    only: { type: 'string', default: 'library,protocol,commands,folder' },
    folder: { type: 'string' },
  },
  allowPositionals: true,
});

async function main(folder) {
  const files = Object.entries(makeWorkloads(Number(values.seed), Number(values.scale))).map(([name, generated]) => {
    const path = join(folder, `${name}.sgf`);
    writeFileSync(path, generated);
    return { name, path };
  });
  // Copies, because `--fix` is timed too.
  for (const [index, original] of positionals.entries()) {
    const path = join(folder, `${index}.sgf`);
    copyFileSync(original, path);
    files.push({ name: basename(original), path });
  }
  const inputs = files.map((file) => ({ ...file, text: decodeFile(readFileSync(file.path)).text }));
  const sizes = inputs
    .map(({ name, text }) => `${name} ${Math.round(text.length / 1000).toLocaleString('en')}k`)
    .join(', ');
  console.log(
    `Seed ${values.seed}, Node ${process.version}, ${cpus().length} x ${cpus()[0].model}. Characters: ${sizes}.`,
  );

  const wants = (part) => values.only.split(',').includes(part);
  // First, because the more memory this process holds, the longer it takes to start another.
  if (wants('commands')) await benchCommands(inputs, folder);
  if (wants('folder')) {
    const collection = inputs.find(({ name }) => name === 'collection');
    await benchFolder(values.folder ?? splitIntoFolder(collection, folder), folder);
  }
  const parseTimes = wants('library') ? await benchLibrary(inputs) : undefined;
  if (wants('protocol')) await benchProtocol(inputs, parseTimes);
  if (wants('hostile')) await benchHostile();
}

const scratch = mkdtempSync(join(tmpdir(), 'sgf-bench-'));
void main(scratch).finally(() => rmSync(scratch, { recursive: true }));

import type { Command } from 'commander';
import { JsonWriter, streamRecords } from '../core/host';
import { readInput, type ReadOptions, reasonOf } from './inputs';
import { encodingOption } from './options';
import { json, noteBestReading, print, refuse, stopWhenOutputCloses } from './terminal';

interface DecodeOptions extends ReadOptions {
  keepEscapes?: boolean;
}

async function decode(path: string, options: DecodeOptions): Promise<void> {
  stopWhenOutputCloses();
  try {
    const { text } = await readInput(path, options);
    const writer = new JsonWriter(options, json);
    let broken = false;
    for (const record of streamRecords(text)) {
      broken ||= record.isBroken;
      for (const piece of writer.pieces(record)) await print(piece);
    }
    if (broken) noteBestReading(path);
  } catch (error) {
    refuse(`${path}: ${reasonOf(error)}`);
  }
}

export const declareDecode = (program: Command): Command =>
  program
    .command('decode')
    .description('print typed values as JSON, one line a game')
    .argument('<file>')
    .option('--keep-escapes', 'leave the backslashes in texts')
    .addOption(encodingOption())
    .action(decode);

import { type Command, InvalidArgumentError, Option } from 'commander';
import { type MoveRange, RANGE_FORM, readRange, STYLES, WIDTH_LIMITS } from '../core/host';
import { forEachFile, type JobOptions } from './each-file';
import type { ReadOptions } from './inputs';
import { encodingOption, jobsOption, wholeNumber } from './options';
import type { ShowSettings } from './tasks/show';
import { noteBestReading, print, printable, stopWhenOutputCloses } from './terminal';

function show(paths: string[], options: ShowSettings & ReadOptions & JobOptions): Promise<void> {
  stopWhenOutputCloses();
  const isText = options.format === 'ascii' || options.format === 'sensei';
  let gap = '';
  return forEachFile(paths, {
    task: 'show',
    options,
    async finish({ drawn, isBroken }, path, isOnlyFile) {
      await print(isText && !isOnlyFile ? `${gap}${printable(path)}:\n${drawn}` : drawn);
      gap = '\n';
      if (isBroken) noteBestReading(path);
    },
  });
}

function moveRange(text: string): MoveRange {
  const range = readRange(text);
  if (!range) throw new InvalidArgumentError(`Expected ${RANGE_FORM}.`);
  return range;
}

function pixels(text: string): number {
  const width = wholeNumber(WIDTH_LIMITS.least)(text);
  if (width > WIDTH_LIMITS.most) throw new InvalidArgumentError(`Expected at most ${WIDTH_LIMITS.most}.`);
  return width;
}

export const declareShow = (program: Command): Command =>
  program
    .command('show')
    .description('draw a position or a numbered figure; by default the end of the first game')
    .argument('<path...>')
    .addOption(
      new Option('--format <format>', 'how to draw').choices(['ascii', 'svg', 'json', 'sensei']).default('ascii'),
    )
    .option('--game <n>', 'which game of a collection, from 1', wholeNumber(1))
    .option('--move <n>', 'the position after this move; 0 is the start', wholeNumber(0))
    .addOption(
      new Option('--range <from-to>', 'number these moves: 1-50, 51- or all').argParser(moveRange).conflicts('move'),
    )
    .addOption(
      new Option('--figure <n>', 'number the moves of this figure, as FG divides the game')
        .argParser(wholeNumber(1))
        .conflicts(['move', 'range']),
    )
    .option('--crop <crop>', 'auto (around the play), none (ignore VW), or two corners such as A19:K10')
    .addOption(
      new Option('--style <style>', 'the look of an SVG; print is black and white').choices(STYLES).default('wood'),
    )
    .option('--width <pixels>', 'the width of an SVG', pixels)
    .option('--coordinates', 'show coordinates even where FG turns them off')
    .option('--no-coordinates', 'leave the coordinates out')
    .addOption(encodingOption())
    .addOption(jobsOption())
    .action(show);

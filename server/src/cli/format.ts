import { type Command, Option } from 'commander';
import { forEachFile, type JobOptions } from './each-file';
import { inputOf, type ReadOptions, STDIN } from './inputs';
import { encodingOption, jobsOption } from './options';
import { Rewriter } from './rewrite';
import type { FormatSettings } from './tasks/format';
import { Exit, note, print, printable, raiseExitCode, stopWhenOutputCloses } from './terminal';

function format(paths: string[], options: FormatSettings & ReadOptions & JobOptions): Promise<void> {
  const { check, write = false } = options;
  if (!check && !write) stopWhenOutputCloses();
  const rewriter = new Rewriter({ inPlace: write });
  // When standard input is printed, a list of names would end up in the record.
  const list = (name: string): void | Promise<void> =>
    write && paths.includes(STDIN) ? note(`${name}: formatted`) : print(`${printable(name)}\n`);

  return forEachFile(paths, {
    task: 'format',
    options,
    writes: write,
    async finish({ name, skipped, differs, rewrite }, path) {
      if (skipped) note(`${name}: ${skipped}`);
      if (skipped || (check && differs)) raiseExitCode(Exit.ProblemsFound);
      if (rewrite) await rewriter.rewrite(inputOf(path, rewrite.before, options), rewrite.text);
      if (differs && (check || (write && path !== STDIN))) await list(name);
    },
  });
}

export const declareFormat = (program: Command): Command =>
  program
    .command('format')
    .description('lay out the white space between tokens, and print the result')
    .argument('<path...>')
    .addOption(new Option('--write', 'rewrite the files, and list those that changed').conflicts('check'))
    .option('--check', 'change nothing; list the files that would change, and fail if there are any')
    .option('--stdin-name <name>', 'the file name of standard input; .sgfs keeps one game a line')
    .addOption(encodingOption())
    .addOption(jobsOption())
    .action(format);

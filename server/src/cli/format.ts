import { type Command, Option } from 'commander';
import { checkFormat, describeSkipped, formatText, type Skipped, styleOf } from '../core/host';
import { findInputs, forEachInput, type ReadOptions, STDIN } from './inputs';
import { encodingOption } from './options';
import { Rewriter } from './rewrite';
import { Exit, note, print, printable, raiseExitCode, stopWhenOutputCloses } from './terminal';

interface FormatOptions extends ReadOptions {
  write?: boolean;
  check?: boolean;
  stdinName?: string;
}

function reportSkipped(name: string, text: string, skipped: readonly Skipped[]): void {
  if (skipped.length === 0) return;
  note(`${name}: ${describeSkipped(text, skipped)}`);
  raiseExitCode(Exit.ProblemsFound);
}

function format(paths: string[], options: FormatOptions): Promise<void> {
  const { check, write = false, stdinName = STDIN } = options;
  if (!check && !write) stopWhenOutputCloses();
  const rewriter = new Rewriter({ inPlace: write });
  // When standard input is printed, a list of names would end up in the record.
  const list = (name: string): void | Promise<void> =>
    write && paths.includes(STDIN) ? note(`${name}: formatted`) : print(`${printable(name)}\n`);

  return forEachInput(findInputs(paths), options, async (input) => {
    const name = input.path === STDIN ? stdinName : input.path;
    const style = styleOf(name, input.text);
    if (check) {
      const { isFormatted, skipped } = checkFormat(input.text, style);
      reportSkipped(name, input.text, skipped);
      if (isFormatted) return;
      raiseExitCode(Exit.ProblemsFound);
      return list(name);
    }
    const { text, skipped } = formatText(input.text, style);
    reportSkipped(name, input.text, skipped);
    if ((await rewriter.rewrite(input, text)) && write && input.path !== STDIN) await list(name);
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
    .action(format);

import { type Command, Option } from 'commander';
import { encodeFile } from '../core/charset/file';
import { describeSkipped, formatText, styleOf } from '../core/edits/format';
import { findInputs, forEachInput, type ReadOptions, STDIN } from './inputs';
import { encodingOption } from './options';
import { save } from './save';
import { Exit, isTerminal, print, printable, raiseExitCode } from './terminal';

interface FormatOptions extends ReadOptions {
  write?: boolean;
  check?: boolean;
  stdinName?: string;
}

function format(paths: string[], options: FormatOptions): Promise<void> {
  return forEachInput(findInputs(paths), options, async (input) => {
    const { path } = input;
    const name = path === STDIN ? (options.stdinName ?? path) : path;
    const { text, skipped } = formatText(input.text, styleOf(name, input.text));
    if (skipped.length > 0) {
      process.stderr.write(`sgf: ${printable(name)}: ${describeSkipped(input.text, skipped)}\n`);
      raiseExitCode(Exit.ProblemsFound);
    }
    if (!options.check && (!options.write || path === STDIN)) {
      // A file or a pipe gets the exact bytes. A terminal would obey the control characters among them.
      await print(isTerminal() ? printable(text.replace(/\r\n?/g, '\n')) : encodeFile(text, input));
    } else if (text !== input.text) {
      if (options.check) raiseExitCode(Exit.ProblemsFound);
      else await save(path, encodeFile(text, input), { replacing: input.bytes });
      await print(`${printable(name)}\n`);
    }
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

import { encodeFile } from '../core/charset/file';
import { describeSkipped, formatText, styleOf } from '../core/edits/format';
import { findFiles, forEachInput, type ReadOptions, STDIN } from './files';
import { saveText } from './save';
import { Exit, isTerminal, print, printable, raiseExitCode } from './terminal';

interface FormatOptions extends ReadOptions {
  write?: boolean;
  check?: boolean;
  stdinName?: string;
}

export function format(paths: string[], options: FormatOptions): Promise<void> {
  return forEachInput(findFiles(paths), options, async (input) => {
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
      else saveText(path, text, input);
      await print(`${printable(name)}\n`);
    }
  });
}

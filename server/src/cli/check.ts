import { type Command, Option } from 'commander';
import type { DiagnosticCode } from '../core';
import {
  capDiagnostics,
  checkText,
  CODES,
  decodeFile,
  describeLeftAlone,
  isDiagnosticCode,
  repairText,
  severitiesFor,
  type SeverityOverrides,
} from '../core/host';
import { findInputs, forEachInput, type Input, type ReadOptions, reasonOf, STDIN } from './inputs';
import { encodingOption } from './options';
import { type Format, formatDiagnostics } from './diagnostic-formats';
import { Progress } from './progress';
import { Rewriter } from './rewrite';
import { Summary } from './summary';
import { Exit, note, print, raiseExitCode, refuse } from './terminal';

interface CheckOptions extends ReadOptions {
  format: Format;
  fix?: boolean;
  unsafeFixes?: boolean;
  strict?: boolean;
  hints?: boolean;
  ignore?: string[];
}

function ignoring(codes: string[]): SeverityOverrides {
  const unknown = codes.find((code) => !isDiagnosticCode(code));
  if (unknown !== undefined)
    throw new Error(`--ignore: no problem has the code "${unknown}"; each problem shows its code in brackets`);
  return Object.fromEntries(codes.map((code) => [code, 'off']));
}

/** Repairs the file, or prints the repaired standard input, and returns what is there afterwards. */
async function repair(
  input: Input,
  options: CheckOptions,
  severities: SeverityOverrides,
  summary: Summary,
): Promise<Input> {
  const { path, facts } = input;
  const { text, count, guesses, leftAlone } = repairText(input.text, {
    facts,
    severities,
    unsafe: options.unsafeFixes,
  });
  summary.leftAlone += leftAlone.length;
  for (const game of leftAlone) note(`${path}: ${describeLeftAlone(game)}`);
  try {
    const bytes = await new Rewriter({ inPlace: true }).rewrite(input, text);
    if (!bytes) return input;
    summary.fixed += count;
    for (const guess of guesses) note(`${path}: guessed: ${guess}`);
    return { path, ...decodeFile(bytes, options.encoding) };
  } catch (error) {
    refuse(`${path}: not fixed: ${reasonOf(error)}`);
    return input;
  }
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const { format, fix, hints } = options;
  if (options.unsafeFixes && !fix) throw new Error('--unsafe-fixes needs --fix');
  const ignored = ignoring(options.ignore ?? []);
  const files = findInputs(paths);
  const progress = new Progress(files.length);
  const summary = new Summary();
  // When the repaired text goes to standard output, the diagnostics make way for it.
  const say = fix && paths.includes(STDIN) ? (text: string): void => void process.stderr.write(text) : print;
  const isListed = (code: DiagnosticCode): boolean =>
    format === 'json' || hints || ['error', 'warning'].includes(CODES[code].severity);

  let done = 0;
  await forEachInput(files, options, async (found) => {
    const severities = severitiesFor(found.path, ignored);
    const { path, text, facts } = fix ? await repair(found, options, severities, summary) : found;
    const onProgress = (offset: number): void => progress.update(done + offset / (text.length || 1));
    const collector = checkText(text, { facts, severities, onProgress });
    done++;
    summary.add(collector);
    const diagnostics = collector.diagnostics.filter(({ code }) => isListed(code));
    if (diagnostics.length === 0) return;
    const total = [...collector.counts].reduce((sum, [code, count]) => sum + (isListed(code) ? count : 0), 0);
    progress.clear();
    raiseExitCode(
      collector.totals.error > 0 || (options.strict && collector.totals.warning > 0) ? Exit.ProblemsFound : Exit.Done,
    );
    await say(formatDiagnostics(format, path, text, capDiagnostics(diagnostics, total, severities)));
  });
  progress.clear();
  if (format === 'text' && done > 0) await say(summary.render(options));
}

export const declareCheck = (program: Command): Command =>
  program
    .command('check')
    .description('report problems, and repair them')
    .argument('<path...>')
    .addOption(
      new Option('--format <format>', 'how to print problems').choices(['text', 'json', 'github']).default('text'),
    )
    .option('--fix', 'apply the safe fixes')
    .option('--unsafe-fixes', 'with --fix, also apply the guesses')
    .option('--strict', 'fail on warnings too')
    .option('--hints', 'list information and hints too, as JSON always does')
    .option(
      '--ignore <code>',
      'neither report nor fix this code; repeat it, or use commas',
      (codes, earlier: string[] = []) => [...earlier, ...codes.split(',')],
    )
    .addOption(encodingOption())
    .action(check);

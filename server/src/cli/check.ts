import { type Command, InvalidArgumentError, Option } from 'commander';
import type { DiagnosticCode } from '../core';
import { CODES, isDiagnosticCode, type SeverityOverrides } from '../core/host';
import type { Format } from './diagnostic-formats';
import { forEachFile, type JobOptions } from './each-file';
import { type Input, inputOf, type ReadOptions, reasonOf, STDIN } from './inputs';
import { encodingOption, jobsOption } from './options';
import { Rewriter } from './rewrite';
import { Summary } from './summary';
import { type Repaired, verdictOn } from './tasks/check';
import { Exit, hasColor, note, print, printAside, raiseExitCode, refuse } from './terminal';

interface CheckOptions extends ReadOptions, JobOptions {
  format: Format;
  fix?: boolean;
  unsafeFixes?: boolean;
  strict?: boolean;
  hints?: boolean;
  select?: DiagnosticCode[];
  ignore?: DiagnosticCode[];
}

function codeList(text: string, earlier: DiagnosticCode[] = []): DiagnosticCode[] {
  const codes = text.split(',').map((code) => {
    if (isDiagnosticCode(code)) return code;
    throw new InvalidArgumentError(`No problem has the code "${code}"; each problem shows its code in brackets.`);
  });
  return [...earlier, ...codes];
}

function severitiesOf({ select, ignore = [] }: CheckOptions): SeverityOverrides {
  // A list that is cut short must say so, whatever is selected.
  const wanted = select && new Set<string>([...select, 'too-many-problems']);
  const unselected = wanted ? Object.keys(CODES).filter((code) => !wanted.has(code)) : [];
  return Object.fromEntries([...unselected, ...ignore].map((code) => [code, 'off']));
}

/** Writes the repaired file, or prints the repaired standard input, and returns what is there afterwards. */
async function store(path: string, repaired: Repaired, options: ReadOptions, summary: Summary): Promise<Input> {
  const input = inputOf(path, repaired.before, options);
  try {
    const bytes = await new Rewriter({ inPlace: true }).rewrite(input, repaired.text);
    if (!bytes) return input;
    summary.fixed += repaired.count;
    for (const guess of repaired.guesses) note(`${path}: guessed: ${guess}`);
    return inputOf(path, bytes, options);
  } catch (error) {
    refuse(`${path}: not fixed: ${reasonOf(error)}`);
    return input;
  }
}

async function check(paths: string[], options: CheckOptions): Promise<void> {
  const { format, fix, strict, hints, select } = options;
  if (options.unsafeFixes && !fix) throw new Error('--unsafe-fixes needs --fix');
  // Whoever selects a hint wants to see it.
  const settings = {
    ...options,
    hints: hints || Boolean(select),
    severities: severitiesOf(options),
    hasColor: hasColor(),
  };
  const summary = new Summary();
  // When the repaired text goes to standard output, the diagnostics make way for it.
  const say = fix && paths.includes(STDIN) ? printAside : print;

  await forEachFile(paths, {
    task: 'check',
    options: settings,
    writes: fix,
    async finish(checked, path) {
      for (const reason of checked.leftAlone ?? []) note(`${path}: ${reason}`);
      summary.leftAlone += checked.leftAlone?.length ?? 0;
      const verdict =
        'repaired' in checked ? verdictOn(await store(path, checked.repaired, options, summary), settings) : checked;
      summary.add(verdict);
      if (verdict.report) await say(verdict.report);
    },
  });
  if (summary.count('error') > 0 || (strict && summary.count('warning') > 0)) raiseExitCode(Exit.ProblemsFound);
  if (format === 'text' && summary.files > 0) await say(summary.render(settings));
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
    .option('--select <code>', 'report and fix only this code; repeat it, or use commas', codeList)
    .option('--ignore <code>', 'neither report nor fix this code; repeat it, or use commas', codeList)
    .addOption(encodingOption())
    .addOption(jobsOption())
    .action(check);

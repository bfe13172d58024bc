import { Command, Option } from 'commander';
import { version } from '../../../package.json';
import { check } from './check';
import { declareFormat } from './format-usage';
import { encodingOption } from './options';
import { declarePlay } from './play-usage';
import { declareShow } from './show-usage';
import { Exit, refuse } from './terminal';

// The code of the other commands loads only when they run: start-up is most of the time that checking a small file takes.
const program = new Command('sgf')
  .description(
    'Check, draw, decode, format and play SGF game records. A path is a file, a folder, or - for standard input.',
  )
  .version(version)
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? Exit.Done : Exit.Refused));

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

declareShow(program);

program
  .command('decode')
  .description('print typed values as JSON, one line a game')
  .argument('<file>')
  .option('--keep-escapes', 'leave the backslashes in texts')
  .addOption(encodingOption())
  .action(async (path, options) => (await import('./decode')).decode(path, options));

declareFormat(program);
declarePlay(program);

program
  .command('lsp')
  .description('run the language server')
  .option('--stdio', 'talk over standard input and output (the default)')
  .addOption(new Option('--clientProcessId <id>').hideHelp())
  .action(async () => (await import('./lsp')).serveStdio());

program.parseAsync().catch((error: Error) => refuse(error.message));

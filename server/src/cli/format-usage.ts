import { type Command, Option } from 'commander';
import { encodingOption } from './options';

export const declareFormat = (program: Command): Command =>
  program
    .command('format')
    .description('lay out the white space between tokens, and print the result')
    .argument('<path...>')
    .addOption(new Option('--write', 'rewrite the files, and list those that changed').conflicts('check'))
    .option('--check', 'change nothing; list the files that would change, and fail if there are any')
    .option('--stdin-name <name>', 'the file name of standard input; .sgfs keeps one game a line')
    .addOption(encodingOption())
    .action(async (paths, options) => (await import('./format')).format(paths, options));

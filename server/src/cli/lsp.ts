import { type Command, Option } from 'commander';

export const declareLsp = (program: Command): Command =>
  program
    .command('lsp')
    .description('run the language server')
    .option('--stdio', 'talk over standard input and output (the default)')
    .addOption(new Option('--clientProcessId <id>').hideHelp())
    // Loading the protocol's library would slow the start of every other command.
    .action(async () => (await import('../lsp/node')).serveStdio());

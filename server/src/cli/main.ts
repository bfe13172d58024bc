#!/usr/bin/env node
import { Command } from 'commander';
import { version } from '../../../package.json';
import { commandArguments } from './arguments';
import { declareCheck } from './check';
import { declareDecode } from './decode';
import { declareFind } from './find';
import { declareFormat } from './format';
import { declareList } from './list';
import { declareLsp } from './lsp';
import { declarePlay } from './play';
import { declareScore } from './score';
import { declareShow } from './show';
import { Exit, refuse, watchOutput } from './terminal';

/** In the order of `sgf --help`. */
const COMMANDS = [
  declareCheck,
  declareShow,
  declareDecode,
  declareFormat,
  declareList,
  declareFind,
  declareScore,
  declarePlay,
  declareLsp,
];

const program = new Command('sgf')
  .description(
    'Check, draw, decode, format, list, search, count and play SGF game records. A path is a file, a folder, or - for standard input.',
  )
  .version(version)
  .showHelpAfterError()
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? Exit.Done : Exit.Refused));

for (const declare of COMMANDS) declare(program);

watchOutput();
program.parseAsync(commandArguments(), { from: 'user' }).catch((error: Error) => refuse(error.message));

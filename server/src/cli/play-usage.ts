import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BoardSize, MAX_SIDE } from '../core/games/point';
import { PLAYER_KINDS } from '../core/play/roles';
import { encodingOption, wholeNumber } from './options';

function boardSize(text: string): BoardSize {
  const [columns, rows = columns] = /^\d+(?:[x:]\d+)?$/.test(text) ? text.split(/[x:]/).map(Number) : [0];
  if (Math.min(columns, rows) < 1 || Math.max(columns, rows) > MAX_SIDE)
    throw new InvalidArgumentError(`Expected 1 to ${MAX_SIDE} lines a side, such as 9 or 9x13.`);
  return { columns, rows };
}

function komi(text: string): number {
  if (!/^-?\d{1,3}(?:\.[05])?$/.test(text))
    throw new InvalidArgumentError('Expected whole or half points, such as 6.5.');
  return Number(text);
}

function seconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Expected a number of seconds above 0.');
  return Number(text);
}

const HELP = `
Type one move a line: Q16 or pass in Go, e2-e4 or e7-e8Q in chess; resign; or quit.
Unless told otherwise, a human moves first and the computer second.`;

export const declarePlay = (program: Command): Command =>
  program
    .command('play')
    .description('play Go or chess in the terminal, and record each move')
    .argument('[file]', 'the record; one that exists is continued. Without it, the record is printed at the end')
    .addOption(new Option('--game <game>', 'the game of a new record (default: go)').choices(['go', 'chess']))
    .addOption(new Option('--black <player>', 'who plays Black').choices(PLAYER_KINDS))
    .addOption(new Option('--white <player>', 'who plays White').choices(PLAYER_KINDS))
    .option('--size <lines>', 'the size of a new Go board (default: 19)', boardSize)
    .option('--handicap <stones>', 'the handicap of a new Go game', wholeNumber(0))
    .option('--komi <points>', 'the komi of a new Go game (default: 6.5, or 0.5 with a handicap)', komi)
    .option('--engine <command>', 'the GTP engine for Go, run with no shell (default: GNU Go)')
    .option('--timeout <seconds>', "how long to wait for the engine's answer (default: 60)", seconds)
    .option('--thinking-time <seconds>', 'how long the computer thinks about a chess move (default: 1)', seconds)
    .addOption(encodingOption())
    .addHelpText('after', HELP)
    .action(async (path, options) => (await import('./play')).play(path, options));

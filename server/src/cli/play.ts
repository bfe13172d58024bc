import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BoardSize, MAX_SIDE } from '../core/games/point';
import { PLAYER_KINDS, type Players } from '../core/play/roles';
import { makeDate, newGameText, usualKomi } from '../core/edits/new-game';
import type { Color, Game } from '../core/games/game';
import { computerFor, type ComputerOptions } from '../core/play/computer';
import { onTermination, startEngine } from '../node/gtp-transport';
import { playGame } from '../core/play/loop';
import { settledResult } from '../core/play/result';
import { komiOf } from '../core/play/terms';
import type { Turn } from '../core/play/turn';
import { quote } from '../core/properties/text';
import { handicapOf } from '../core/record/moves';
import { summaryOf } from '../core/record/summary';
import { type ReadOptions, reasonOf, STDIN } from './inputs';
import { encodingOption, wholeNumber } from './options';
import { FileRecord, lastTurnOf, readExisting } from './play-record';
import { say, Terminal } from './play-terminal';
import { print } from './terminal';

interface PlayOptions extends ReadOptions, ComputerOptions {
  game?: Game['id'];
  black?: Players['B'];
  white?: Players['W'];
  size?: BoardSize;
  handicap?: number;
  komi?: number;
}

/** For PB and PW, from which a resumed game gets its sides back. */
const NAMES = { human: 'Human', computer: 'Computer' };

function playersFor({ black, white }: PlayOptions, first: Color, named: Partial<Players> = {}): Players {
  const usual = (color: Color): Players[Color] => named[color] ?? (color === first ? 'human' : 'computer');
  return { B: black ?? usual('B'), W: white ?? usual('W') };
}

function newRecord(options: PlayOptions): { text: string; players: Players } {
  const { game, size, handicap = 0, komi } = options;
  if (game === 'chess' && (handicap > 0 || komi !== undefined || (size && (size.columns !== 8 || size.rows !== 8))))
    throw new Error('chess is played on 8x8, with no handicap and no komi');
  const players = playersFor(options, game === 'chess' ? 'W' : 'B');
  const names = { black: NAMES[players.B], white: NAMES[players.W] };
  const terms = { size, handicap, komi: komi ?? usualKomi(handicap), rules: 'Japanese' };
  return { text: newGameText({ game, ...terms, ...names, date: makeDate(new Date()) }), players };
}

/** The command that began a game may be given again to resume it, but no option may ask for another game. */
function refuseMisfits(turn: Turn, { game, size, handicap, komi }: PlayOptions): void {
  const { id, size: own } = turn.game;
  const [misfit] = Object.entries({
    game: game !== undefined && game !== id,
    size: size !== undefined && (size.columns !== own.columns || size.rows !== own.rows),
    handicap: handicap !== undefined && Math.max(handicap, 1) !== Math.max(handicapOf(turn.kifu, turn.node), 1),
    komi: komi !== undefined && komi !== komiOf(turn),
  }).flatMap(([option, differs]) => (differs ? option : []));
  if (misfit) throw new Error(`--${misfit} does not fit the game in this file; to play another, name a new file`);
}

function playersToResume(turn: Turn, options: PlayOptions): Players {
  refuseMisfits(turn, options);
  const { black, white } = summaryOf(turn.kifu, turn.node);
  const kindOf = (name: string): Players[Color] | undefined =>
    name === NAMES.human ? 'human' : name === NAMES.computer ? 'computer' : undefined;
  const [B, W] = [black, white].map(kindOf);
  return playersFor(options, turn.color, B && W ? { B, W } : {});
}

async function open(path: string | undefined, options: PlayOptions): Promise<{ text: string; players: Players }> {
  try {
    const existing = await readExisting(path, options);
    if (existing?.text.trim())
      return { text: existing.text, players: playersToResume(lastTurnOf(existing.text), options) };
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}`);
  }
  return newRecord(options);
}

async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  if (path === STDIN) throw new Error('standard input carries the moves, so it cannot be the record');
  const { text, players } = await open(path, options);
  const record = new FileRecord(path, options, text);
  const turn = await record.read();
  const result = settledResult(turn);
  if (result) return say(`This game is over: its result is ${quote(result)}. To play on, remove its RE.`);

  const stopping = new AbortController();
  const { signal } = stopping;
  onTermination((exitCode) => {
    if (signal.aborted) process.exit();
    process.exitCode = exitCode;
    stopping.abort();
  });
  const terminal = new Terminal();
  const computer = computerFor(turn.game, options, (engine) => startEngine(engine, process.cwd()));
  let started = false;
  try {
    if (Object.values(players).includes('computer')) await computer.prepare?.(turn, signal);
    // Finds out that the file cannot be written before anyone has thought about a move.
    started = await record.apply([]);
    await say(await playGame({ record, display: terminal, players, human: terminal, computer, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    terminal.close();
    await computer.close?.();
    if (started && path === undefined) await print(`\n${record.text}`);
  }
}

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
    .action(play);

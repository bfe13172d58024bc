import { type Command, InvalidArgumentError, Option } from 'commander';
import { type BoardSize, type Color, makeRuleSet, readRuleSet, RULE_SETS, type RuleSet } from '../core';
import {
  computerFor,
  type ComputerOptions,
  type GameType,
  handicapOf,
  komiOf,
  lastTurnOf,
  makeCompactRules,
  makeDate,
  MAX_SIDE,
  newGameText,
  PLAYER_KINDS,
  type Players,
  playersByName,
  playGame,
  quote,
  recordNames,
  rulesOf,
  settledResult,
  type Turn,
  usualKomi,
} from '../core/host';
import { startEngine } from '../node/engine-process';
import { onTermination } from '../node/termination';
import { type ReadOptions, reasonOf, STDIN } from './inputs';
import { encodingOption, wholeNumber } from './options';
import { FileRecorder, readExisting } from './play-recorder';
import { reportProgress, say, Terminal } from './play-terminal';
import { print } from './terminal';

interface PlayOptions extends ReadOptions, ComputerOptions {
  game?: GameType['id'];
  black?: Players['B'];
  white?: Players['W'];
  size?: BoardSize;
  handicap?: number;
  komi?: number;
  rules?: RuleSet;
}

/** `text` is the record as it stands, or as it will begin. */
interface Start {
  text: string;
  players: Players;
  isNew: boolean;
}

/** A side that is given an engine is the computer's. */
function playersFor(options: PlayOptions, first: Color, named?: Players): Players {
  const playerOf = (color: Color, side: 'black' | 'white'): Players[Color] => {
    if (options[`${side}Engine`] === undefined)
      return options[side] ?? named?.[color] ?? (color === first ? 'human' : 'computer');
    if (options[side] === 'human') throw new Error(`--${side} human and --${side}-engine contradict each other`);
    return 'computer';
  };
  return { B: playerOf('B', 'black'), W: playerOf('W', 'white') };
}

function newGame(options: PlayOptions): Start {
  const { game, size, handicap = 0, komi, rules } = options;
  const isOtherSize = size && (size.columns !== 8 || size.rows !== 8);
  if (game === 'chess' && (handicap > 0 || komi !== undefined || rules || isOtherSize))
    throw new Error('chess is played on 8x8, with no handicap, no komi and no choice of rules');
  const text = newGameText({
    game,
    size,
    handicap,
    komi: komi ?? usualKomi(handicap, rules),
    rules: rules ? makeRuleSet(rules) : 'Japanese',
    date: makeDate(new Date()),
  });
  return { text, players: playersFor(options, game === 'chess' ? 'W' : 'B'), isNew: true };
}

/** The command that began a game may be given again to resume it, but no option may ask for another game. */
function refuseMisfits(turn: Turn, { game, size, handicap, komi, rules }: PlayOptions): void {
  const { id, size: own } = turn.gameType;
  const [misfit] = Object.entries({
    game: game !== undefined && game !== id,
    size: size !== undefined && (size.columns !== own.columns || size.rows !== own.rows),
    handicap: handicap !== undefined && Math.max(handicap, 1) !== Math.max(handicapOf(turn.record, turn.node), 1),
    komi: komi !== undefined && komi !== komiOf(turn),
    rules: rules !== undefined && (id !== 'go' || makeCompactRules(rules) !== makeCompactRules(rulesOf(turn))),
  }).flatMap(([option, differs]) => (differs ? option : []));
  if (misfit) throw new Error(`--${misfit} does not fit the game in this file; to play another, name a new file`);
}

function resumedGame(text: string, options: PlayOptions): Start {
  const turn = lastTurnOf(text);
  refuseMisfits(turn, options);
  return { text, players: playersFor(options, turn.color, playersByName(turn)), isNew: false };
}

async function open(path: string | undefined, options: PlayOptions): Promise<Start> {
  try {
    const existing = await readExisting(path, options);
    if (existing?.text.trim()) return resumedGame(existing.text, options);
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}`);
  }
  return newGame(options);
}

async function play(path: string | undefined, options: PlayOptions): Promise<void> {
  if (path === STDIN) throw new Error('standard input carries the moves, so it cannot be the record');
  const { text, players, isNew } = await open(path, options);
  const recorder = new FileRecorder(path, options, text);
  const turn = await recorder.read();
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
  const computer = computerFor(turn.gameType, players, { ...options, onProgress: reportProgress }, (engine) =>
    startEngine(engine, process.cwd()),
  );
  let started = false;
  try {
    await computer.prepare?.(turn, signal);
    // Finds out that the file cannot be written before anyone has thought about a move.
    started = await recorder.apply(isNew ? recordNames(turn, players, computer) : []);
    await say(await playGame({ recorder, display: terminal, players, human: terminal, computer, signal }));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    terminal.close();
    await computer.close?.();
    if (started && path === undefined) await print(`\n${recorder.text}`);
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

function ruleSet(text: string): RuleSet {
  const rules = readRuleSet(text);
  if (rules.name) return rules;
  throw new InvalidArgumentError(`Expected ${RULE_SETS.map(({ name }) => name).join(', ')} or KataGo's compact form.`);
}

function seconds(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('Expected a number of seconds above 0.');
  return Number(text);
}

const HELP = `
Type one move a line: Q16 or pass in Go, e2-e4 or e7-e8Q in chess; undo; resign; or quit.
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
    .option('--komi <points>', 'the komi of a new Go game (default: by the rules and the handicap)', komi)
    .option('--rules <name>', 'the rules of a new Go game, such as Chinese or AGA (default: Japanese)', ruleSet)
    .option('--engine <command>', 'the GTP engine for Go, run with no shell (default: GNU Go)')
    .option('--black-engine <command>', 'the engine that plays Black, in place of --engine')
    .option('--white-engine <command>', 'the engine that plays White, in place of --engine')
    .option('--timeout <seconds>', "how long to wait for the engine's answer (default: 60)", seconds)
    .option('--thinking-time <seconds>', 'how long the computer thinks about a chess move (default: 1)', seconds)
    .addOption(encodingOption())
    .addHelpText('after', HELP)
    .action(play);

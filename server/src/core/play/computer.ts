import type { Color, GameType } from '../games/game-type';
import { Minimax } from './chess/minimax';
import type { EngineOptions, StartEngine } from './engine';
import { GoEngines } from './gtp/engines';
import { GtpPlayer } from './gtp/player';
import type { Computer, Players } from './roles';

/** The commands that start Go engines. */
export interface EngineCommands {
  /** Empty for GNU Go. */
  engine?: string;
  /** For one side, in place of `engine`. */
  blackEngine?: string;
  whiteEngine?: string;
}

export interface ComputerOptions extends EngineCommands, Pick<EngineOptions, 'onProgress'> {
  /** Seconds to wait for each answer of an engine. */
  timeout?: number;
  /** Seconds for a chess move. */
  thinkingTime?: number;
}

const A_DAY = 86_400;

// Settings may hold a value of any type, and a timer that is set too far ahead fires at once.
const seconds = (value: unknown, standard: number): number =>
  typeof value === 'number' && value > 0 ? Math.min(value, A_DAY) : standard;
const command = (value: unknown): string => String(value ?? '').trim();

/** It starts no process until it is asked for something. */
export function computerFor(
  gameType: GameType,
  players: Players,
  options: ComputerOptions,
  start: StartEngine,
): Computer {
  if (gameType.id === 'chess') return new Minimax(seconds(options.thinkingTime, 1));
  const byCommand = new Map<string, GtpPlayer>();
  const engineFor = (own?: string): GtpPlayer => {
    const chosen = command(own) || command(options.engine);
    const engine =
      byCommand.get(chosen) ??
      new GtpPlayer(start, chosen, { timeout: seconds(options.timeout, 60), onProgress: options.onProgress });
    byCommand.set(chosen, engine);
    return engine;
  };
  const sides = new Map<Color, GtpPlayer>();
  if (players.B === 'computer') sides.set('B', engineFor(options.blackEngine));
  if (players.W === 'computer') sides.set('W', engineFor(options.whiteEngine));
  return new GoEngines(sides, command(options.engine) ? engineFor() : undefined);
}

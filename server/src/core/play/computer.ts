import type { Game } from '../games/game';
import { GtpPlayer, type StartEngine } from './gtp-player';
import { Minimax } from './minimax';
import type { Computer } from './roles';

export interface ComputerOptions {
  /** Empty for GNU Go. */
  engine?: string;
  /** Seconds to wait for each answer of the engine. */
  timeout?: number;
  /** Seconds for a chess move. */
  thinkingTime?: number;
}

const A_DAY = 86_400;

/** Settings may hold anything, and a timer that is set too far ahead fires at once. */
const seconds = (value: unknown, standard: number): number =>
  typeof value === 'number' && value > 0 ? Math.min(value, A_DAY) : standard;

/** It starts no process until it is asked for something. */
export function computerFor(game: Game, options: ComputerOptions, startEngine: StartEngine): Computer {
  if (game.id === 'chess') return new Minimax(seconds(options.thinkingTime, 1));
  return new GtpPlayer(startEngine, String(options.engine ?? ''), seconds(options.timeout, 60));
}

import { chessGame } from './chess/game';
import type { Game } from './game';
import { goGame } from './go/game';
import type { BoardSize } from './point';

export const GO = 1;
export const CHESS = 3;

/** By GM, from 1. */
export const GAME_NAMES = [
  'Go',
  'Othello',
  'Chess',
  'Gomoku and Renju',
  "Nine Men's Morris",
  'Backgammon',
  'Chinese chess',
  'Shogi',
  'Lines of Action',
  'Ataxx',
  'Hex',
  'Jungle',
  'Neutron',
  "Philosopher's Football",
  'Quadrature',
  'Trax',
  'Tantrix',
  'Amazons',
  'Octi',
  'Gess',
  'Twixt',
  'Zertz',
  'Plateau',
  'Yinsh',
  'Punct',
  'Gobblet',
  'Hive',
  'Exxit',
  'Hnefatafl',
  'Kuba',
  'Tripples',
  'Chase',
  'Tumbling Down',
  'Sahara',
  'Byte',
  'Focus',
  'Dvonn',
  'Tamsk',
  'Gipf',
  'Kropki',
];

export const gameName = (gameType: number): string => GAME_NAMES[gameType - 1] ?? 'an unknown game';

export function defaultSize(gameType: number): BoardSize | undefined {
  if (gameType === GO) return { columns: 19, rows: 19 };
  return gameType === CHESS ? { columns: 8, rows: 8 } : undefined;
}

/** Nothing for a game whose rules we do not know. */
export function gameFor(gameType: number, size: BoardSize): Game | undefined {
  if (gameType === GO) return goGame(size);
  return gameType === CHESS && size.columns === 8 && size.rows === 8 ? chessGame : undefined;
}

import { chessType } from './chess/type';
import type { GameType } from './game-type';
import { goType } from './go/type';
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

export const gameName = (gameCode: number): string => GAME_NAMES[gameCode - 1] ?? 'an unknown game';

export function defaultSize(gameCode: number): BoardSize | undefined {
  if (gameCode === GO) return { columns: 19, rows: 19 };
  return gameCode === CHESS ? { columns: 8, rows: 8 } : undefined;
}

/** Nothing for a game whose rules we do not know. */
export function gameTypeFor(gameCode: number, size: BoardSize): GameType | undefined {
  if (gameCode === GO) return goType(size);
  return gameCode === CHESS && size.columns === 8 && size.rows === 8 ? chessType : undefined;
}

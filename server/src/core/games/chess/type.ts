import type { GameType } from '../game-type';
import { ChessBoard } from './board';
import {
  moveName,
  originOf,
  promotionOf,
  readLooseMove,
  readMove,
  readPiece,
  readSquare,
  squareName,
  targetOf,
} from './notation';

export const chessType: GameType = {
  id: 'chess',
  size: { columns: 8, rows: 8 },
  firstPlayer: 'W',
  pointForm: 'a square such as e4',
  moveForm: 'a move such as e2-e4 or e7-e8Q',
  readPoint: (text, start, end) => readSquare(text.slice(start, end)),
  readMove: (text, start, end) => readMove(text.slice(start, end)),
  makePoint: squareName,
  makeMove: moveName,
  pointName: squareName,
  moveName,
  readPointName: (name) => readSquare(name.toLowerCase()),
  readMoveName: readLooseMove,
  targetOf,
  originOf,
  promotionOf,
  readPiece,
  newBoard: () => new ChessBoard(),
};

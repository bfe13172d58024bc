import type { Board, Color, GameType } from '../games/game-type';
import { whyNoBoard } from '../properties/header';
import { ID } from '../properties/lookup';
import { simpleTextOf } from '../properties/node-values';
import { type GameRecord, parseRecord } from '../record/game-record';
import { gameInfoNode, moveOf, type NodeMove, playerToMove } from '../record/moves';
import { rowsOf } from '../record/position';
import { boardAt } from '../record/replay';
import { type NodeId, ROOT } from '../syntax/tree';

/** The point that a game has reached. */
export interface Turn {
  record: GameRecord;
  gameType: GameType;
  node: NodeId;
  board: Board;
  color: Color;
  /** The moves that led here. */
  moves: NodeMove[];
  /** Sums up the position, the moves, the komi and the rules. An edit that changes it makes a player think again. */
  key: string;
}

/** A move that is written into broken syntax could end up inside a value, or in the wrong variation. */
export function whyUnplayable(record: GameRecord): string | undefined {
  if (!record.gameType) return whyNoBoard(record);
  return record.isBroken ? 'The syntax of this game is broken; mend it to play on.' : undefined;
}

/** Throws, with a message for the user, where no game can be played. */
export function turnAt(record: GameRecord, node: NodeId): Turn {
  const { tree, gameType } = record;
  const obstacle = whyUnplayable(record);
  if (!gameType || obstacle) throw new Error(obstacle);
  const board = boardAt(record, gameType, node);
  const color = playerToMove(record, node);
  const moves = tree.pathTo(node).flatMap((step) => moveOf(record, step) ?? []);
  const info = gameInfoNode(record, node);
  const terms = [ID.KM, ID.RU].map((code) => simpleTextOf(tree, info, code));
  const key = [gameType.id, color, terms, rowsOf(board, gameType.size), moves.map(({ move }) => move)].join('|');
  return { record, gameType, node, board, color, moves, key };
}

/** The end of the main line of the last game. */
export function lastTurnOf(text: string): Turn {
  let last = parseRecord(text);
  while (last.tree.end < text.length) last = parseRecord(text, last.tree.end);
  return turnAt(last, last.tree.lineEnd(ROOT));
}

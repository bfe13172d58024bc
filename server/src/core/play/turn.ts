import type { Board, Color, Game } from '../games/game';
import { type Kifu, simpleTextOf, whyNoBoard } from '../properties/kifu';
import { ID } from '../properties/lookup';
import { gameInfoNode, moveOf, type NodeMove, playerToMove } from '../record/moves';
import { rowsOf } from '../record/position';
import { boardAt } from '../record/replay';
import { breaksGame } from '../syntax/fault';
import type { NodeId } from '../syntax/tree';

/** The point that a game has reached. */
export interface Turn {
  kifu: Kifu;
  game: Game;
  node: NodeId;
  board: Board;
  color: Color;
  /** The moves that led here. */
  moves: NodeMove[];
  /** Sums up the position, the moves, the komi and the rules. An edit that changes it makes a player think again. */
  key: string;
}

/** A move that is written into broken syntax could end up inside a value, or in the wrong variation. */
export function whyUnplayable(kifu: Kifu): string | undefined {
  if (!kifu.game) return whyNoBoard(kifu);
  return kifu.tree.faults.some(breaksGame) ? 'The syntax of this game is broken; mend it to play on.' : undefined;
}

/** Throws, with a message for the user, where no game can be played. */
export function turnAt(kifu: Kifu, node: NodeId): Turn {
  const { tree, game } = kifu;
  const obstacle = whyUnplayable(kifu);
  if (!game || obstacle) throw new Error(obstacle);
  const board = boardAt(kifu, game, node);
  const color = playerToMove(kifu, node);
  const moves = tree.pathTo(node).flatMap((step) => moveOf(kifu, step) ?? []);
  const info = gameInfoNode(kifu, node);
  const terms = [ID.KM, ID.RU].map((code) => simpleTextOf(tree, info, code));
  const key = [game.id, color, terms, rowsOf(board, game.size), moves.map(({ move }) => move)].join('|');
  return { kifu, game, node, board, color, moves, key };
}

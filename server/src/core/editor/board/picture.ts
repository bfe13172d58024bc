import type { Hint } from '../../diagram/options';
import type { Board, Color, GameType } from '../../games/game-type';
import type { Point } from '../../games/point';
import { ID } from '../../properties/lookup';
import { pointsMentioned } from '../../properties/mentions';
import { rawOf } from '../../properties/node-values';
import { readNumber } from '../../properties/scalars';
import { stoneNumbersAt } from '../../record/figure';
import type { GameRecord } from '../../record/game-record';
import { moveOf } from '../../record/moves';
import { sceneAt } from '../../record/position';
import { boardAt } from '../../record/replay';
import { type NodeId, NONE, ROOT } from '../../syntax/tree';
import type { BoardPicture, PieceMove } from './types';

/** The bits of ST. */
const enum Style {
  Siblings = 1,
  NoMarks = 2,
}

export interface Focus {
  /** The child that a step forward leads to. */
  next: NodeId | undefined;
  offset: number;
  moveNumbers?: boolean;
}

function hintsAt(record: GameRecord, gameType: GameType, node: NodeId, next: NodeId | undefined): Hint[] {
  const { tree } = record;
  const style = readNumber(rawOf(tree, ROOT, ID.ST) ?? '') ?? 0;
  const parent = style & Style.Siblings ? tree.parent(node) : node;
  if (style & Style.NoMarks || parent === NONE) return [];
  const hints = new Map<Point, Hint>();
  for (const child of tree.children(parent)) {
    const played = child === node ? undefined : moveOf(record, child);
    const point = played && played.move >= 0 ? gameType.targetOf(played.move) : undefined;
    if (played && point !== undefined && (child === next || !hints.has(point)))
      hints.set(point, { point, color: played.color, main: child === next });
  }
  return [...hints.values()];
}

/** The points that the value under the cursor names. */
function pointsAt(record: GameRecord, gameType: GameType, offset: number): Point[] {
  const value = record.tree.valueAt(offset);
  const property = record.tree.propertyAt(offset);
  return value === NONE || property === NONE ? [] : pointsMentioned(record, gameType, property, value);
}

function pieceMovesOf(gameType: GameType, board: Board, color: Color): PieceMove[] | undefined {
  return board.legalMoves?.(color).flatMap((move) => {
    const [from, to] = [gameType.originOf?.(move), gameType.targetOf(move)];
    return from === undefined || to === undefined ? [] : [{ move, from, to, promotion: gameType.promotionOf?.(move) }];
  });
}

export function pictureOf(
  record: GameRecord,
  gameType: GameType,
  node: NodeId,
  { next, offset, moveNumbers }: Focus,
): BoardPicture {
  const board = boardAt(record, gameType, node);
  const scene = sceneAt(record, gameType, node, board);
  return {
    // The view has the comment already.
    scene: { ...scene, comment: '' },
    hints: hintsAt(record, gameType, node, next),
    numbers: moveNumbers ? stoneNumbersAt(record, gameType, node, ROOT, board) : [],
    highlights: pointsAt(record, gameType, offset),
    pieceMoves: pieceMovesOf(gameType, board, scene.toPlay),
  };
}

import type { Hint } from '../../core/diagram/options';
import type { Board, Color, Game } from '../../core/games/game';
import type { Point } from '../../core/games/point';
import { type Kifu, rawOf } from '../../core/properties/kifu';
import { ID } from '../../core/properties/lookup';
import { pointsMentioned } from '../../core/properties/mentions';
import { readNumber } from '../../core/properties/scalars';
import type { BoardPicture, PieceMove } from '../../protocol/board';
import { stoneNumbersAt } from '../../core/record/figure';
import { moveOf } from '../../core/record/moves';
import { sceneAt } from '../../core/record/position';
import { boardAt } from '../../core/record/replay';
import { NONE, type NodeId, ROOT } from '../../core/syntax/tree';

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

function hintsAt(kifu: Kifu, game: Game, node: NodeId, next: NodeId | undefined): Hint[] {
  const { tree } = kifu;
  const style = readNumber(rawOf(tree, ROOT, ID.ST) ?? '') ?? 0;
  const parent = style & Style.Siblings ? tree.parent(node) : node;
  if (style & Style.NoMarks || parent === NONE) return [];
  const hints = new Map<Point, Hint>();
  for (const child of tree.children(parent)) {
    const played = child === node ? undefined : moveOf(kifu, child);
    const point = played && played.move >= 0 ? game.targetOf(played.move) : undefined;
    if (played && point !== undefined && (child === next || !hints.has(point)))
      hints.set(point, { point, color: played.color, main: child === next });
  }
  return [...hints.values()];
}

/** The points that the value under the cursor names. */
function pointsAt(kifu: Kifu, game: Game, offset: number): Point[] {
  const value = kifu.tree.valueAt(offset);
  const property = kifu.tree.propertyAt(offset);
  return value === NONE || property === NONE ? [] : pointsMentioned(kifu, game, property, value);
}

function pieceMovesOf(game: Game, board: Board, color: Color): PieceMove[] | undefined {
  return board.legalMoves?.(color).flatMap((move) => {
    const [from, to] = [game.originOf?.(move), game.targetOf(move)];
    return from === undefined || to === undefined ? [] : [{ move, from, to, promotion: game.promotionOf?.(move) }];
  });
}

export function pictureOf(kifu: Kifu, game: Game, node: NodeId, { next, offset, moveNumbers }: Focus): BoardPicture {
  const board = boardAt(kifu, game, node);
  const scene = sceneAt(kifu, game, node, board);
  return {
    // The view has the comment already.
    scene: { ...scene, comment: '' },
    hints: hintsAt(kifu, game, node, next),
    numbers: moveNumbers ? stoneNumbersAt(kifu, game, node, ROOT, board) : [],
    highlights: pointsAt(kifu, game, offset),
    pieceMoves: pieceMovesOf(game, board, scene.toPlay),
  };
}

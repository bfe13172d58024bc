import {
  columnOf,
  type Geometry,
  GoNotation,
  pieceAt,
  type Point,
  pointAt,
  pointLabel,
  rowOf,
  type Scene,
} from '../../server/src/core/host';

export const PIECE_NAMES: Readonly<Record<string, string>> = {
  K: 'King',
  Q: 'Queen',
  R: 'Rook',
  B: 'Bishop',
  N: 'Knight',
  P: 'Pawn',
};

/** As players write it, and then as SGF does where that differs. */
export function namesOf(scene: Scene, point: Point): string[] {
  const name = pointLabel(scene, point);
  if (scene.game === 'chess') return [name];
  return [name, new GoNotation({ columns: scene.width, rows: scene.height }).makePoint(point)];
}

/** What is on a point, for a screen reader. */
export function contentsOf(scene: Scene, point: Point): string {
  const piece = pieceAt(scene, point);
  const chessPiece = `${piece < 'a' ? 'white' : 'black'} ${PIECE_NAMES[piece.toUpperCase()]?.toLowerCase()}`;
  const shapes = (['triangle', 'square', 'circle', 'cross', 'ko'] as const).filter((mark) =>
    scene.marks[mark]?.includes(point),
  );
  const labels = scene.labels.filter((label) => label.point === point).map(({ text }) => `label ${text}`);
  return [{ '.': 'empty', X: 'black stone', O: 'white stone' }[piece] ?? chessPiece, ...shapes, ...labels].join(', ');
}

/** Where the keyboard's pointer first appears: on the last move, or else in the middle. */
export function firstPoint(scene: Scene, { region }: Geometry): Point {
  return scene.marks.lastMove?.at(-1) ?? pointAt((region.left + region.right) >> 1, (region.top + region.bottom) >> 1);
}

/** It stops at the edges of what is shown. */
export function movedBy({ region, flipped }: Geometry, point: Point, right: number, down: number): Point {
  const clamp = (line: number, first: number, last: number): number => Math.max(first, Math.min(line, last));
  const sign = flipped ? -1 : 1;
  return pointAt(
    clamp(columnOf(point) + sign * right, region.left, region.right),
    clamp(rowOf(point) + sign * down, region.top, region.bottom),
  );
}

import { columnName } from '../games/go/notation';
import { columnOf, type Point, rowOf } from '../games/point';
import type { Scene } from '../record/position';

export const pieceAt = ({ rows }: Scene, point: Point): string => rows[rowOf(point)][columnOf(point)];

export const columnLabel = ({ game }: Scene, column: number): string =>
  game === 'chess' ? String.fromCharCode(97 + column) : columnName(column);

export const rowLabel = ({ height }: Scene, row: number): string => String(height - row);

export const pointLabel = (scene: Scene, point: Point): string =>
  columnLabel(scene, columnOf(point)) + rowLabel(scene, rowOf(point));

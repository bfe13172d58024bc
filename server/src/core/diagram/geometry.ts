import { columnOf, type Point, pointAt, rowOf } from '../games/point';
import type { Scene } from '../record/position';
import type { Region, SvgOptions } from './options';

/** The distance between neighbouring points, in SVG units. */
export const CELL = 40;
export const HALF = CELL / 2;

type Extent = Pick<Scene, 'width' | 'height' | 'visible'>;

/** The smallest region that holds the points, of which there is at least one. */
export function regionAround(points: readonly Point[]): Region {
  const columns = points.map(columnOf);
  const rows = points.map(rowOf);
  return {
    left: Math.min(...columns),
    top: Math.min(...rows),
    right: Math.max(...columns),
    bottom: Math.max(...rows),
  };
}

/** Which points a diagram shows, and where they are in its SVG. The margins are equal on all four sides. */
export class Geometry {
  readonly region: Region;
  /** From the outermost points to the edge of the picture. */
  readonly margin: number;
  /** Of the board in SVG units; a caption comes below that. */
  readonly width: number;
  readonly height: number;
  readonly flipped: boolean;
  private readonly visible: Set<Point> | undefined;

  constructor({ width, height, visible }: Extent, { crop, coordinates = true, flipped = false }: SvgOptions = {}) {
    const wanted = crop ?? (visible ? regionAround(visible) : { left: 0, top: 0, right: width, bottom: height });
    const clamp = (line: number, count: number): number => Math.max(0, Math.min(line, count - 1));
    const left = clamp(wanted.left, width);
    const top = clamp(wanted.top, height);
    this.region = { left, top, right: clamp(wanted.right, width), bottom: clamp(wanted.bottom, height) };
    this.margin = HALF + (coordinates ? 30 : 8);
    this.width = (this.region.right - left) * CELL + 2 * this.margin;
    this.height = (this.region.bottom - top) * CELL + 2 * this.margin;
    this.flipped = flipped;
    this.visible = visible && new Set(visible);
  }

  x(point: Point): number {
    return this.turned(this.margin + (columnOf(point) - this.region.left) * CELL, this.width);
  }

  y(point: Point): number {
    return this.turned(this.margin + (rowOf(point) - this.region.top) * CELL, this.height);
  }

  shows(point: Point): boolean {
    return this.holds(columnOf(point), rowOf(point)) && (this.visible?.has(point) ?? true);
  }

  /** The shown point whose cell holds these SVG coordinates. */
  pointAt(x: number, y: number): Point | undefined {
    const column = Math.round((this.turned(x, this.width) - this.margin) / CELL) + this.region.left;
    const row = Math.round((this.turned(y, this.height) - this.margin) / CELL) + this.region.top;
    return this.holds(column, row) && this.shows(pointAt(column, row)) ? pointAt(column, row) : undefined;
  }

  /** Every shown point, row by row. */
  points(): Point[] {
    const { left, top, right, bottom } = this.region;
    const points: Point[] = [];
    for (let row = top; row <= bottom; row++) {
      for (let point = pointAt(left, row); point <= pointAt(right, row); point++)
        if (this.visible?.has(point) ?? true) points.push(point);
    }
    return points;
  }

  private turned(coordinate: number, size: number): number {
    return this.flipped ? size - coordinate : coordinate;
  }

  private holds(column: number, row: number): boolean {
    const { left, top, right, bottom } = this.region;
    return column >= left && column <= right && row >= top && row <= bottom;
  }
}

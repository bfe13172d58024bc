import type { Mark } from '../games/marks';
import type { Point } from '../games/point';
import type { Scene } from '../record/position';
import { Geometry } from './geometry';
import type { SvgOptions } from './options';
import { type Palette, PALETTES } from './palette';
import { pieceAt } from './scene';

export const DIMMED = 'opacity=".38"';

/** What every layer of one SVG draws from. */
export class Canvas extends Geometry {
  readonly palette: Palette;
  readonly dimmed: Set<Point>;
  /** The label of a point, or else its move number. */
  readonly texts = new Map<Point, string>();

  constructor(
    readonly scene: Scene,
    readonly options: SvgOptions,
  ) {
    super(scene, options);
    this.palette = PALETTES[options.style ?? 'wood'];
    this.dimmed = new Set(scene.marks.greyed);
    for (const { point, number } of options.numbers ?? []) if (this.shows(point)) this.texts.set(point, `${number}`);
    for (const { point, text } of scene.labels) if (this.shows(point)) this.texts.set(point, text.trim());
  }

  marked(mark: Mark): Point[] {
    return this.scene.marks[mark]?.filter((point) => this.shows(point)) ?? [];
  }

  each(mark: Mark, draw: (point: Point) => string): string {
    return this.marked(mark).map(draw).join('');
  }

  /** Whether marks on this point need a light colour. */
  isDark(point: Point): boolean {
    return pieceAt(this.scene, point) === 'X' && !this.dimmed.has(point);
  }

  /** The start of a path at the point. */
  moveTo(point: Point): string {
    return `M${this.x(point)} ${this.y(point)}`;
  }

  circle(point: Point, radius: number, attributes = ''): string {
    return `<circle cx="${this.x(point)}" cy="${this.y(point)}" r="${radius}"${attributes && ' '}${attributes}/>`;
  }

  square(point: Point, half: number, attributes = ''): string {
    return `<rect x="${this.x(point) - half}" y="${this.y(point) - half}" width="${2 * half}" height="${2 * half}"${attributes && ' '}${attributes}/>`;
  }
}

import { GoNotation } from '../games/go/notation';
import { type Point, pointAt, STRIDE } from '../games/point';
import { type Canvas, DIMMED } from './canvas';
import { HALF } from './geometry';
import { pieceAt } from './scene';
import { group, path } from './xml';

const STONE_RADIUS = 19.2;

const enum Shade {
  Hidden,
  Normal,
  Dimmed,
}

/** Each point owns the half lines around it, so that they can be dimmed, or left out behind a label. */
function drawGrid(canvas: Canvas, pixel: number): string {
  const { scene, region, palette, texts, dimmed } = canvas;
  const shadeOf = (point: Point): Shade => {
    if (!canvas.shows(point) || (texts.has(point) && pieceAt(scene, point) === '.')) return Shade.Hidden;
    return dimmed.has(point) ? Shade.Dimmed : Shade.Normal;
  };
  const inner = ['', '', ''];
  const outer = ['', '', ''];
  const drawLine = (edge: Point, step: number, length: number, from: number, to: number, paths: string[]): void => {
    for (let start = from, end = from; start <= to; start = ++end) {
      const first = edge + start * step;
      const shade = shadeOf(first);
      while (end < to && shadeOf(edge + (end + 1) * step) === shade) end++;
      const before = start > 0 ? HALF : 0;
      const span = before + (end - start) * 2 * HALF + (end < length - 1 ? HALF : 0);
      const [x, y] = [canvas.x(first), canvas.y(first)];
      paths[shade] += step === 1 ? `M${x - before} ${y}h${span}` : `M${x} ${y - before}v${span}`;
    }
  };
  const { width, height } = scene;
  for (let row = region.top; row <= region.bottom; row++)
    drawLine(pointAt(0, row), 1, width, region.left, region.right, row % (height - 1) ? inner : outer);
  for (let column = region.left; column <= region.right; column++)
    drawLine(pointAt(column, 0), STRIDE, height, region.top, region.bottom, column % (width - 1) ? inner : outer);

  const isHinted = (star: Point): boolean => canvas.options.hints?.some(({ point }) => point === star) ?? false;
  // A board of one point has no lines, so it gets a dot.
  const stars = width * height === 1 ? canvas.points() : canvas.marked('star').filter((star) => !isHinted(star));
  // Widths in whole pixels keep the lines sharp and even at any size.
  const pen = (pixels: number): string =>
    `stroke="${palette.grid}" stroke-width="${pixels}" stroke-linecap="square" shape-rendering="crispEdges" vector-effect="non-scaling-stroke"`;
  const layer = (shade: Shade): string =>
    path(`${pen(pixel)} stroke-opacity="${palette.gridOpacity}"`, inner[shade]) +
    path(pen(palette.edgeWidth * pixel), outer[shade]) +
    stars.map((point) => (shadeOf(point) === shade ? canvas.circle(point, 3.8) : '')).join('');
  return group(`class="grid" fill="${palette.grid}"`, layer(Shade.Normal) + group(DIMMED, layer(Shade.Dimmed)));
}

/** Faint discs of falling size add up to a soft edge, at a fraction of the cost of a blur. */
const drawShadows = (dots: string): string =>
  group(
    'class="shadows" stroke="#2a1500" stroke-opacity=".1" stroke-linecap="round" transform="translate(1.2 2.2)"',
    [42, 39.5, 37.5, 35].map((width) => path(`stroke-width="${width}"`, dots)).join(''),
  );

/** `pixel` is the width of a grid line on the screen. */
export function drawGoBoard(canvas: Canvas, pixel: number): string {
  const { scene, palette, dimmed } = canvas;
  const notation = new GoNotation({ columns: scene.width, rows: scene.height });
  const stones = { B: '', W: '' };
  let dots = '';
  for (const point of canvas.points()) {
    const piece = pieceAt(scene, point);
    if (piece === '.') continue;
    const color = piece === 'X' ? 'B' : 'W';
    const data = `data-stone="${color}" data-point="${notation.makePoint(point)}"`;
    stones[color] += canvas.circle(point, STONE_RADIUS, dimmed.has(point) ? `${data} ${DIMMED}` : data);
    if (palette.shadows && !dimmed.has(point)) dots += `${canvas.moveTo(point)}h0`;
  }
  return drawGrid(canvas, pixel) + drawShadows(dots) + group(palette.black, stones.B) + group(palette.white, stones.W);
}

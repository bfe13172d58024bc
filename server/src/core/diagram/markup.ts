import type { Line } from '../games/marks';
import type { Point } from '../games/point';
import type { Canvas } from './canvas';
import { HALF } from './geometry';
import { drawLabel } from './lettering';
import { HIGHLIGHT, INK, PAPER } from './palette';
import { pieceAt } from './scene';
import { group, path, short } from './xml';

/** Path data, from the centre of the point. */
const SHAPES = {
  triangle: 'm0-13l11.3 19.5h-22.6z',
  square: 'm-9.5-9.5h19v19h-19z',
  circle: 'm-10.5 0a10.5 10.5 0 1 0 21 0a10.5 10.5 0 1 0-21 0',
  cross: 'm-9-9l18 18m0-18l-18 18',
} as const;
const SHAPE_NAMES = Object.keys(SHAPES) as (keyof typeof SHAPES)[];
/** More lines than this hide the board, and a file can hold millions. */
const MAX_LINES = 2000;

const accentOn = (canvas: Canvas, point: Point): string =>
  canvas.isDark(point) ? canvas.palette.accent.onBlack : canvas.palette.accent.onWhite;

/** The shape or number on the last move takes the accent colour; with neither, the move gets a dot. */
function drawSymbols(canvas: Canvas): string {
  const { scene, texts, palette } = canvas;
  const isGo = scene.game === 'go';
  const last = isGo ? canvas.marked('lastMove').at(0) : undefined;
  const inkOn = (point: Point): string => {
    if (point === last) return accentOn(canvas, point);
    return canvas.isDark(point) ? PAPER : isGo ? INK : palette.pen;
  };
  let lastIsMarked = last === undefined || texts.has(last);
  let shapes = '';
  for (const name of SHAPE_NAMES) {
    shapes += canvas.each(name, (point) => {
      lastIsMarked ||= point === last;
      const faint = texts.has(point) ? ' opacity=".45"' : '';
      return path(`class="${name}" stroke="${inkOn(point)}"${faint}`, canvas.moveTo(point) + SHAPES[name]);
    });
  }
  let labels = '';
  for (const [point, text] of texts) {
    const halo = isGo ? '' : ` stroke="${PAPER}" stroke-width="3" stroke-linejoin="round" paint-order="stroke"`;
    const room = pieceAt(scene, point) === '.' ? 36 : 33;
    labels += drawLabel(canvas.x(point), canvas.y(point), text, room, ` fill="${inkOn(point)}"${halo}`);
  }
  const dot = (point: Point): string => canvas.circle(point, 6, `class="last-move" fill="${accentOn(canvas, point)}"`);
  const ko = (point: Point): string =>
    texts.has(point) ? '' : canvas.square(point, 7.5, `class="ko" stroke="${accentOn(canvas, point)}"`);
  return (
    group(
      'fill="none" stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round"',
      shapes + canvas.each('ko', ko),
    ) +
    group('class="labels" font-weight="500"', labels) +
    (lastIsMarked ? '' : canvas.each('lastMove', dot))
  );
}

/** Where a line from `start` towards `end` stops: at that point, or where it leaves a cropped board. */
function reachOf(canvas: Canvas, start: Point, end: Point): [number, number] {
  const [x, y] = [canvas.x(start), canvas.y(start)];
  const [dx, dy] = [canvas.x(end) - x, canvas.y(end) - y];
  const rim = canvas.margin - HALF;
  const share = (at: number, step: number, size: number): number =>
    step === 0 ? 1 : ((step > 0 ? size - rim : rim) - at) / step;
  const kept = Math.min(1, share(x, dx, canvas.width), share(y, dy, canvas.height));
  return [short(x + kept * dx), short(y + kept * dy)];
}

function lineData(canvas: Canvas, { from, to, arrow }: Line): string {
  const [fromX, fromY] = reachOf(canvas, to, from);
  const [x, y] = reachOf(canvas, from, to);
  const angle = Math.atan2(fromY - y, fromX - x);
  const barb = (turn: number): string =>
    `${short(x + 15 * Math.cos(angle + turn))} ${short(y + 15 * Math.sin(angle + turn))}`;
  return `M${fromX} ${fromY}L${x} ${y}${arrow ? `M${barb(0.4)}L${x} ${y}L${barb(-0.4)}z` : ''}`;
}

/** A light edge keeps arrows and lines visible over black stones. */
function drawLines(canvas: Canvas): string {
  const { pen } = canvas.palette;
  const data = canvas.scene.lines
    .filter(({ from, to }) => canvas.shows(from) || canvas.shows(to))
    .slice(0, MAX_LINES)
    .map((line) => lineData(canvas, line))
    .join('');
  return group(
    `class="lines" fill="${pen}" stroke-linecap="round" stroke-linejoin="round"`,
    path(`stroke="${PAPER}" stroke-opacity=".7" stroke-width="5.4"`, data) +
      path(`stroke="${pen}" stroke-width="3"`, data),
  );
}

function drawTerritory(canvas: Canvas): string {
  const dot = (point: Point): string => canvas.circle(point, 7.5, canvas.dimmed.has(point) ? 'opacity=".6"' : '');
  return (
    group(`class="territory-black" ${canvas.palette.black}`, canvas.each('smallBlack', dot)) +
    group(`class="territory-white" ${canvas.palette.white}`, canvas.each('smallWhite', dot))
  );
}

/** What the file draws over the stones. */
export function drawMarkup(canvas: Canvas): string {
  const { pen } = canvas.palette;
  const selected = canvas.each('selected', (point) => canvas.square(point, 18, 'rx="5"'));
  return (
    group(`class="selected" fill="${pen}" fill-opacity=".25" stroke="${pen}" stroke-width="1.5"`, selected) +
    drawTerritory(canvas) +
    drawLines(canvas) +
    drawSymbols(canvas)
  );
}

/** Moves that are not on the board. They go under the markup, and become rings where they would hide behind it. */
export function drawHints(canvas: Canvas): string {
  const { hints = [] } = canvas.options;
  let drawn = '';
  for (const { point, color, main } of hints) {
    if (!canvas.shows(point)) continue;
    const name = `class="hint${main ? ' main' : ''}" data-hint="${color}"`;
    const ring = `fill="none" stroke="${color === 'B' ? INK : PAPER}" stroke-width="2.2"`;
    const isCovered = canvas.texts.has(point) || pieceAt(canvas.scene, point) !== '.';
    drawn += group(
      `${name} opacity="${main ? 0.85 : 0.7}"`,
      (isCovered ? '' : canvas.circle(point, 8, color === 'B' ? canvas.palette.black : canvas.palette.white)) +
        (main || isCovered
          ? canvas.circle(point, isCovered ? 17 : 13, main ? ring : `${ring} stroke-dasharray="5 3.9"`)
          : ''),
    );
  }
  return drawn;
}

export function drawHighlights(canvas: Canvas): string {
  const points = canvas.options.highlights?.filter((point) => canvas.shows(point)) ?? [];
  const draw = (point: Point): string =>
    canvas.scene.game === 'go' ? canvas.circle(point, 19) : canvas.square(point, 18.5);
  return group(
    `class="highlights" fill="${HIGHLIGHT}" fill-opacity=".1" stroke="${HIGHLIGHT}" stroke-width="3"`,
    points.map(draw).join(''),
  );
}

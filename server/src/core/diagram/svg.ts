import { colorName } from '../games/game-type';
import { pointAt } from '../games/point';
import type { Scene } from '../record/position';
import { Canvas } from './canvas';
import { drawChessBoard } from './chess-board';
import { CELL } from './geometry';
import { drawGoBoard } from './go-board';
import { baseline, FONT, wrap } from './lettering';
import { drawHighlights, drawHints, drawMarkup } from './markup';
import type { SvgOptions } from './options';
import { INK } from './palette';
import { columnLabel, rowLabel } from './scene';
import { escapeXml, group } from './xml';

/** Pixels per SVG unit where no width is given. A chess square needs more room than a stone. */
const NATURAL_SCALE = { go: 0.7, chess: 1.1 };
const CAPTION_SIZE = 19;
const CAPTION_LEADING = 26;
const CAPTION_LINES = 40;
/** A caption under a narrower board widens the picture. */
const CAPTION_WIDTH = 7 * CELL;

function drawCoordinates(canvas: Canvas): string {
  const { scene, region, width, height } = canvas;
  // Hovers and large boards are seen at a small scale.
  const isSmall = canvas.options.style === 'plain' || Math.max(width, height) > 30 * CELL;
  const size = scene.game === 'chess' ? 13 : isSmall ? 19 : 16;
  const inset = 16;
  const text = (x: number, y: number, label: string): string =>
    `<text x="${x}" y="${Math.round(baseline(y, size))}">${label}</text>`;
  let drawn = '';
  for (let column = region.left; column <= region.right; column++) {
    for (const y of [inset, height - inset]) drawn += text(canvas.x(pointAt(column, 0)), y, columnLabel(scene, column));
  }
  for (let row = region.top; row <= region.bottom; row++) {
    for (const x of [inset, width - inset]) drawn += text(x, canvas.y(pointAt(0, row)), rowLabel(scene, row));
  }
  return group(`class="coordinates" font-size="${size}" fill="${canvas.palette.coordinates}"`, drawn);
}

function describe({ game, width, height, moveNumber, toPlay }: Scene): string {
  return `${game === 'go' ? 'Go' : 'Chess'} board, ${width} by ${height}, move ${moveNumber}, ${colorName(toPlay)} to play`;
}

/** A standalone SVG with no styles and no scripts, so that it also shows under a strict content security policy. */
export function renderSvg(scene: Scene, options: SvgOptions = {}): string {
  const canvas = new Canvas(scene, options);
  const { palette } = canvas;
  const paragraphs = options.caption ?? [];
  const width = Math.max(canvas.width, paragraphs.length > 0 ? CAPTION_WIDTH : 0);
  const left = (canvas.width - width) / 2;
  const caption = paragraphs.flatMap((text) => wrap(text, (width - 20) / CAPTION_SIZE, CAPTION_LINES));
  const height = canvas.height + (caption.length > 0 ? caption.length * CAPTION_LEADING + 12 : 0);
  const scale = options.width ? options.width / width : NATURAL_SCALE[scene.game];
  const captionLine = (line: string, index: number): string =>
    `<text x="${canvas.width / 2}" y="${canvas.height + 20 + index * CAPTION_LEADING}">${escapeXml(line)}</text>`;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" class="sgf-board" data-board="${scene.width}x${scene.height}" ` +
    `viewBox="${left} 0 ${width} ${height}" width="${Math.round(width * scale)}" height="${Math.round(height * scale)}" ` +
    `role="img" aria-label="${describe(scene)}" ${FONT} text-anchor="middle">${palette.definitions}` +
    palette.ground
      .map((fill) => `<rect x="${left}" width="${width}" height="${height}" rx="5" fill="${fill}"/>`)
      .join('') +
    (options.coordinates === false ? '' : drawCoordinates(canvas)) +
    (scene.game === 'go' ? drawGoBoard(canvas, Math.max(1, Math.round(scale))) : drawChessBoard(canvas)) +
    drawHints(canvas) +
    drawMarkup(canvas) +
    drawHighlights(canvas) +
    group(`class="caption" font-size="${CAPTION_SIZE}" fill="${INK}"`, caption.map(captionLine).join('')) +
    '</svg>'
  );
}

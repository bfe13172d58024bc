import { columnOf, rowOf } from '../games/point';
import { type Canvas, DIMMED } from './canvas';
import { HALF } from './geometry';
import { INK, PAPER } from './palette';
import { pieceAt, pointLabel } from './scene';
import { group, path } from './xml';

const BASE = 'M10 35.5v-2.5q0-2 2-2h16q2 0 2 2v2.5z';
const ball = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

/** Each piece in a square of 40: its outline, and the lines that are drawn on it in the opposite colour. */
const PIECES: Record<string, [body: string, detail: string]> = {
  p: [
    'M11.5 35.5v-2q0-2 2.2-3q3.8-3 4-9.5h-2.7q-.5-2.5 2.7-3.6a4.8 4.8 0 1 1 4.6 0q3.2 1.1 2.7 3.6h-2.7q.2 6.5 4 9.5q2.2 1 2.2 3v2z',
    '',
  ],
  r: [`M13 31l1.5-15l-3-2.5v-6.5h4v3h2.5v-3h4v3h2.5v-3h4v6.5l-3 2.5l1.5 15z${BASE}`, 'M15.5 16h9M14 31h12'],
  n: [
    `M13 31q0-5 4-8q2.5-2 2.5-4.5q-2 2-5 2.5l-2.5 2.5q-1.5 1-3-.2q-2-1.3-1.2-3.3l5.2-8.5l2-2l.5-4.5l3.5 3.3q11 1.2 9 22.7z${BASE}`,
    `${ball(15.5, 14, 0.4)}M21.5 11.5q4.5 4 4 15M14 31h12`,
  ],
  b: [
    `M14 31q2.5-2.5 2.5-5.5q-4-2-4-6.5t7.5-10q7.5 5.5 7.5 10t-4 6.5q0 3 2.5 5.5z${ball(20, 6.8, 2.2)}${BASE}`,
    'M23 14.5l-3.5 5M17.5 25.5h5M15 31h10',
  ],
  q: [
    `M13 31l-.5-4.5l-5.5-13.5l7 8l-.8-12l5 11l1.8-12.5l1.8 12.5l5-11l-.8 12l7-8l-5.5 13.5l-.5 4.5z${[ball(6.5, 11.5, 1.8), ball(13, 7.8, 1.8), ball(20, 6.2, 1.8), ball(27, 7.8, 1.8), ball(33.5, 11.5, 1.8)].join('')}${BASE}`,
    'M14 26.5q6-1.5 12 0M14 31h12',
  ],
  k: [
    `M18.7 14v-4.5h-2.7v-2.6h2.7v-2.7h2.6v2.7h2.7v2.6h-2.7v4.5zM13 31l-.5-4q-5.5-4.5-5.5-8.5q0-4.5 5-4.5q2.5 0 4.7 1.8q.8-3 3.3-3t3.3 3q2.2-1.8 4.7-1.8q5 0 5 4.5q0 4-5.5 8.5l-.5 4z${BASE}`,
    'M17 16.5q2.5 3 3 9q.5-6 3-9M14 27q6-1.5 12 0M14 31h12',
  ],
};

export function drawChessBoard(canvas: Canvas): string {
  const { scene, dimmed } = canvas;
  const { light, dark, moved, check } = canvas.palette.squares;
  const squares = ['', ''];
  let pieces = '';
  for (const point of canvas.points()) {
    const corner = `${canvas.x(point) - HALF} ${canvas.y(point) - HALF}`;
    squares[(columnOf(point) + rowOf(point)) % 2] += `M${corner}h40v40h-40z`;
    const piece = pieceAt(scene, point);
    if (piece === '.') continue;
    const [body, detail] = PIECES[piece.toLowerCase()];
    const white = piece < 'a';
    pieces += group(
      `data-piece="${piece}" data-square="${pointLabel(scene, point)}" transform="translate(${corner})"${dimmed.has(point) ? ` ${DIMMED}` : ''}`,
      path(`fill="${white ? PAPER : '#2b2b2b'}"`, body) +
        path(`stroke="${white ? INK : '#ddd'}" stroke-width="1"`, detail),
    );
  }
  const frame = canvas.margin - HALF;
  return (
    group('shape-rendering="crispEdges"', path(`fill="${light}"`, squares[0]) + path(`fill="${dark}"`, squares[1])) +
    `<rect x="${frame}" y="${frame}" width="${canvas.width - 2 * frame}" height="${canvas.height - 2 * frame}" fill="none" stroke="${canvas.palette.grid}"/>` +
    group(
      `class="last-move" fill="${moved}" opacity=".5"`,
      canvas.each('lastMove', (point) => canvas.square(point, HALF)),
    ) +
    group(
      `class="check" fill="${check}" fill-opacity=".3"`,
      canvas.each('check', (point) => [19.5, 17.5, 15].map((radius) => canvas.circle(point, radius)).join('')),
    ) +
    group(`fill="none" stroke="${INK}" stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round"`, pieces)
  );
}

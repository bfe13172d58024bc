import type { Mark } from '../games/marks';
import { type Point, pointAt } from '../games/point';
import type { Scene } from '../record/position';
import { Geometry } from './geometry';
import type { DiagramOptions } from './options';
import { columnLabel, pieceAt, pointLabel, rowLabel } from './scene';
import { withoutControls } from './xml';

const LISTED_MARKS: [Mark, string][] = [
  ['triangle', 'Triangles'],
  ['square', 'Squares'],
  ['circle', 'Circles'],
  ['cross', 'Crosses'],
  ['selected', 'Selected'],
  ['ko', 'Ko'],
  ['check', 'Check'],
];

/** One narrow character that cannot be taken for a stone, a piece or an empty point. */
const fitsOnBoard = ({ game }: Scene, text: string): boolean => game === 'go' && /^[a-zA-NP-WYZ1-9]$/.test(text);

/** The markup that has no room on a board of characters. */
function legendOf(scene: Scene, geometry: Geometry, drawn: Map<Point, string>): string[] {
  const name = (point: Point): string => pointLabel(scene, point);
  const shows = (point: Point): boolean => geometry.shows(point);
  const labels = scene.labels.filter(({ point, text }) => shows(point) && drawn.get(point) !== text);
  const lines = scene.lines.filter(({ from, to }) => shows(from) || shows(to));
  const entries: [string, string[]][] = [
    ...LISTED_MARKS.map(([mark, title]): [string, string[]] => [
      title,
      (scene.marks[mark] ?? []).filter(shows).map(name),
    ]),
    ['Labels', labels.map(({ point, text }) => `${name(point)} "${text}"`)],
    ['Lines', lines.map(({ from, to, arrow }) => `${name(from)}${arrow ? '->' : '-'}${name(to)}`)],
  ];
  return entries.flatMap(([title, items]) => (items.length > 0 ? [`${title}: ${items.join(', ')}`] : []));
}

/**
 * `X` is black, `O` white, `+` a star point, and chess pieces are FEN letters. The last move is in parentheses, and
 * a numbered stone is its letter with the number. Every line ends in a line feed.
 */
export function renderAscii(scene: Scene, options: DiagramOptions = {}): string {
  const { coordinates = true, numbers = [], caption = [] } = options;
  const geometry = new Geometry(scene, options);
  const { left, top, right, bottom } = geometry.region;
  const texts = new Map<Point, string>();
  const isEmpty = (point: Point): boolean => pieceAt(scene, point) === '.';
  for (const point of scene.marks.star ?? []) if (isEmpty(point)) texts.set(point, '+');
  for (const { point, text } of scene.labels) if (isEmpty(point) && fitsOnBoard(scene, text)) texts.set(point, text);
  for (const { point, number } of numbers) if (geometry.shows(point)) texts.set(point, pieceAt(scene, point) + number);

  const columns = Array.from({ length: right - left + 1 }, (_, index) => left + index);
  const headings = columns.map((column) => (coordinates ? columnLabel(scene, column) : ''));
  const cellWidth = Math.max(1, ...[...texts.values(), ...headings].map((text) => text.length));
  // A chess move marks two squares; the one with the piece is where it ended.
  const last = scene.marks.lastMove?.findLast((point) => geometry.shows(point) && !isEmpty(point));
  const gutter = rowLabel(scene, top).length;
  const rows: string[] = [];
  for (let row = top; row <= bottom; row++) {
    let line = '';
    for (const column of columns) {
      const point = pointAt(column, row);
      const text = geometry.shows(point) ? (texts.get(point) ?? pieceAt(scene, point)) : '';
      line += (point - 1 === last ? ')' : ' ') + text.padStart(cellWidth);
      if (point === last) line = `${line.slice(0, -text.length - 1)}(${text}`;
    }
    line += pointAt(right, row) === last ? ')' : ' ';
    rows.push(coordinates ? rowLabel(scene, row).padStart(gutter) + line + rowLabel(scene, row) : line);
  }
  const heading = coordinates
    ? [' '.repeat(gutter) + headings.map((text) => text.padStart(cellWidth + 1)).join('')]
    : [];
  return [...heading, ...rows, ...heading, ...caption, ...legendOf(scene, geometry, texts)]
    .map((line) => `${withoutControls(line).trimEnd()}\n`)
    .join('');
}

import { escapeXml, short } from './xml';

export const FONT = 'font-family="system-ui,Segoe UI,Helvetica,Arial,sans-serif"';
const TOOLTIP_LENGTH = 200;
/** In ems; a label that is wider takes two lines. */
const LINE_LIMIT = 3.7;

/** In ems, and on the generous side: there is no font to measure here. */
function widthOfChar(char: string): number {
  if (char < '\u0300')
    return /[ .,:;!'|ijl()]/.test(char) ? 0.34 : /[mwMW%@]/.test(char) ? 0.95 : /[A-Z]/.test(char) ? 0.72 : 0.63;
  return /\p{M}|\p{Cf}/u.test(char) ? 0 : char < '\u1100' ? 0.7 : 1.05;
}

function widthOf(text: string): number {
  let width = 0;
  for (const char of text) width += widthOfChar(char);
  return width;
}

/** Breaks after a comma or else at a space, where it can. Text that does not fit in `most` lines ends in an ellipsis. */
export function wrap(text: string, ems: number, most: number): string[] {
  const lines: string[] = [];
  let line = '';
  let width = 0;
  for (const char of text) {
    width += widthOfChar(char);
    if ((width > ems && line !== '') || line.length > 20 * ems) {
      if (lines.length === most - 1) return [...lines, `${[...line].slice(0, -1).join('')}…`];
      const space = (line + char).lastIndexOf(', ') + 1 || (line + char).lastIndexOf(' ');
      lines.push(space > 0 ? line.slice(0, space) : line);
      line = space > 0 ? line.slice(space + 1) : '';
      width = widthOf(line + char);
    }
    if (char !== ' ' || line !== '') line += char;
  }
  return [...lines, line];
}

/** Centres a line of the given size on `y`. Not every program that reads SVG knows `dominant-baseline`. */
export const baseline = (y: number, size: number): number => short(y + size * 0.36);

/** Two lines of about the same length, where the text allows. */
function linesOfLabel(text: string): string[] {
  const width = widthOf(text.slice(0, TOOLTIP_LENGTH));
  if (width <= LINE_LIMIT && text.length < TOOLTIP_LENGTH) return [text];
  return wrap(text, text.includes(' ') ? LINE_LIMIT : Math.min(LINE_LIMIT, width / 2 + 0.55), 2);
}

/** Fits the text in a width of `room`. A long one also shows as a tooltip. */
export function drawLabel(x: number, y: number, text: string, room: number, attributes: string): string {
  const lines = linesOfLabel(text);
  const largest = lines.length > 1 ? 14 : /^\d+$/.test(text) ? 21 : 24;
  const size = short(Math.min(largest, room / Math.max(...lines.map(widthOf))));
  const top = y - ((lines.length - 1) * size) / 2;
  const drawn = lines
    .map(
      (line, index) =>
        `<text x="${x}" y="${baseline(top + index * size, size)}" font-size="${size}"${attributes}>${escapeXml(line)}</text>`,
    )
    .join('');
  return lines.length > 1 ? `<g><title>${escapeXml(text.slice(0, TOOLTIP_LENGTH))}</title>${drawn}</g>` : drawn;
}

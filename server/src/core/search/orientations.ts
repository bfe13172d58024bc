import type { Pattern } from './pattern';

/** One way in which a pattern can lie on a board. */
export interface Orientation extends Pick<Pattern, 'rows' | 'edges'> {
  colorsSwapped: boolean;
  /** For each point, row by row, which point of the pattern it shows, counted in the same way. */
  sources: number[];
}

export interface Orientations {
  /** No two look alike, so no match counts twice. The first is the pattern as given. */
  distinct: Orientation[];
  /** Those that look like the pattern as given. */
  symmetries: Orientation[];
}

const SWAPPED: Record<string, string> = { X: 'O', O: 'X', '.': '.', '?': '?' };

/** The bits of `way` say to flip the columns, to flip the rows, to transpose after that, and to swap the colours. */
function orient(pattern: Pattern, way: number): Orientation {
  const [flipsColumns, flipsRows, transposes, colorsSwapped] = [1, 2, 4, 8].map((bit) => (way & bit) !== 0);
  const [width, height] = [pattern.rows[0].length, pattern.rows.length];
  const rows: string[] = [];
  const sources: number[] = [];
  for (let down = 0; down < (transposes ? width : height); down++) {
    let symbols = '';
    for (let across = 0; across < (transposes ? height : width); across++) {
      let column = transposes ? down : across;
      let row = transposes ? across : down;
      if (flipsColumns) column = width - 1 - column;
      if (flipsRows) row = height - 1 - row;
      symbols += colorsSwapped ? SWAPPED[pattern.rows[row][column]] : pattern.rows[row][column];
      sources.push(row * width + column);
    }
    rows.push(symbols);
  }
  let { left, top, right, bottom } = pattern.edges;
  if (flipsColumns) [left, right] = [right, left];
  if (flipsRows) [top, bottom] = [bottom, top];
  if (transposes) [left, top, right, bottom] = [top, left, bottom, right];
  return { rows, edges: { left, top, right, bottom }, colorsSwapped, sources };
}

export function orientationsOf(pattern: Pattern, sameColors: boolean): Orientations {
  const all = Array.from({ length: sameColors ? 8 : 16 }, (_, way) => orient(pattern, way));
  const looks = all.map(({ rows, edges }) => JSON.stringify([rows, edges]));
  return {
    distinct: all.filter((_, way) => looks.indexOf(looks[way]) === way),
    symmetries: all.filter((_, way) => looks[way] === looks[0]),
  };
}

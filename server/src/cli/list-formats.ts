import type { GameRow } from '../core';
import { json, printable, printableLine } from './terminal';
import { clip, widthOf } from './width';

/** Copies of one game have the same `group`. */
export type ListedRow = GameRow & { group?: number };
export type Field = keyof ListedRow;
type Value = ListedRow[Field];

/** The first line, if any, and the line of each game. */
export interface Layout {
  heading: string;
  lineOf(row: ListedRow): string;
}

/** The same few values fill an archive, so each is worked on once. */
function remembering<Result>(spell: (value: Value) => Result): (value: Value) => Result {
  const known = new Map<Value, Result>();
  let last: Value;
  let result: Result | undefined;
  return (value) => {
    // Neighbours often agree, and comparing is faster than looking up.
    if (value !== last) result = known.get((last = value));
    if (result === undefined) known.set(value, (result = spell(value)));
    return result;
  };
}

/** A line is the cells of the fields, one after another. */
function lineWriter(fields: readonly Field[], cellOf: (field: Field, value: Value) => string): Layout['lineOf'] {
  const cells = fields.map((field) => {
    const cell = (value: Value): string => cellOf(field, value);
    return field === 'file' ? cell : remembering(cell);
  });
  return (row) => {
    let line = '';
    for (let at = 0; at < fields.length; at++) line += cells[at](row[fields[at]]);
    return line;
  };
}

export const jsonLayout = (fields: readonly Field[]): Layout => ({
  heading: '',
  lineOf: lineWriter(
    fields,
    (field, value) =>
      `${field === fields[0] ? '{' : ','}"${field}":${json(value)}${field === fields.at(-1) ? '}\n' : ''}`,
  ),
});

const FORMULA = /^\s*[=+\-@＝＋－＠]/;
/** A spreadsheet would turn a name such as 007, 1e5 or 3-4 into a number or a date. */
const NUMBER_OR_DATE = /^[.($]?\d[\d\s.,:/%)e+-]*$|^(?:true|false)$/i;

function csvCell(field: Field, value: Value): string {
  if (typeof value !== 'string') return String(value ?? '');
  const needsMark = FORMULA.test(value) || (field !== 'date' && field !== 'result' && NUMBER_OR_DATE.test(value));
  const text = (needsMark ? "'" : '') + printable(value);
  // In many countries a spreadsheet splits at semicolons.
  return /[",;\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export const csvLayout = (fields: readonly Field[]): Layout => ({
  heading: `${fields.join(',')}\n`,
  lineOf: lineWriter(fields, (field, value) => csvCell(field, value) + (field === fields.at(-1) ? '\n' : ',')),
});

interface Column {
  title: string;
  /** The column is left out if no game has another value. */
  usual?: Value;
  isNumber?: boolean;
  /** In cells. */
  widest?: number;
}

/** The file comes after these, where it needs neither padding nor clipping. */
const COLUMNS: Partial<Record<Field, Column>> = {
  group: { title: 'Group', isNumber: true },
  date: { title: 'Date' },
  black: { title: 'Black' },
  blackRank: { title: 'Rank', widest: 6 },
  white: { title: 'White' },
  whiteRank: { title: 'Rank', widest: 6 },
  result: { title: 'Result' },
  komi: { title: 'Komi', isNumber: true },
  handicap: { title: 'Handicap', usual: 0, isNumber: true },
  size: { title: 'Size', usual: '19x19' },
  moves: { title: 'Moves', isNumber: true },
  event: { title: 'Event' },
  name: { title: 'Name' },
  game: { title: 'Game', usual: 1, isNumber: true },
};

/** One long value must not widen every line, so a column fits all but this share of the games, and at least so many cells. */
const CLIPPED_SHARE = 0.01;
const WIDTHS = { alwaysFits: 10, most: 32 };

/** Nothing if no game has anything to tell in this column. */
function widthOfColumn(
  rows: readonly ListedRow[],
  field: Field,
  { title, usual, widest = WIDTHS.most }: Column,
): number | undefined {
  if (rows.every(({ [field]: value = null }) => value === null || value === usual)) return undefined;
  // The name of a game matters only where it has no players, as a problem has none.
  if (field === 'name' && rows.every(({ name, black, white }) => !name || black || white)) return undefined;
  const widthOfValue = remembering((value) => Math.min(widest, widthOf(printableLine(String(value ?? '')))));
  const gamesByWidth = new Int32Array(widest + 1);
  for (const row of rows) gamesByWidth[widthOfValue(row[field])]++;
  let clipped = 0;
  const needed = gamesByWidth.findLastIndex(
    (games, width) => (clipped += games) > (width > WIDTHS.alwaysFits ? rows.length * CLIPPED_SHARE : 0),
  );
  return Math.max(title.length, needed);
}

export function tableLayout(rows: readonly ListedRow[]): Layout {
  const shown = new Map<Field, Column & { width: number }>();
  for (const [field, column] of Object.entries(COLUMNS) as [Field, Column][]) {
    const width = widthOfColumn(rows, field, column);
    if (width !== undefined) shown.set(field, { ...column, width });
  }
  const cellOf = (field: Field, value: Value): string => {
    const column = shown.get(field);
    const whole = printableLine(String(value ?? ''));
    if (!column) return `${whole}\n`;
    const text = clip(whole, column.width);
    const padding = ' '.repeat(column.width - widthOf(text));
    return column.isNumber ? `${padding}${text}  ` : `${text}${padding}  `;
  };
  const titles = [...shown].map(([field, { title }]) => cellOf(field, title));
  return {
    heading: rows.length > 0 ? `${titles.join('')}File\n` : '',
    lineOf: lineWriter([...shown.keys(), 'file'], cellOf),
  };
}

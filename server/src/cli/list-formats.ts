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

/** The same few values fill an archive, so each is spelled once. */
function remembering<Result>(spell: (value: Value) => Result): (value: Value) => Result {
  const known = new Map<Value, Result>();
  return (value) => {
    let result = known.get(value);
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
}

/** The file comes after these, where it needs neither padding nor clipping. */
const COLUMNS: Partial<Record<Field, Column>> = {
  group: { title: 'Group', isNumber: true },
  date: { title: 'Date' },
  black: { title: 'Black' },
  blackRank: { title: 'Rank' },
  white: { title: 'White' },
  whiteRank: { title: 'Rank' },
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

function widthOfColumn(counts: Map<Value, number>, games: number): number {
  const widest = [...counts]
    .map(([value, count]) => ({ width: widthOf(printableLine(String(value ?? ''))), count }))
    .sort((a, b) => b.width - a.width);
  let clipped = 0;
  const usual = widest.find(({ count }) => (clipped += count) > games * CLIPPED_SHARE)?.width ?? 0;
  return Math.min(widest[0].width, Math.max(usual, WIDTHS.alwaysFits), WIDTHS.most);
}

export function tableLayout(rows: readonly ListedRow[]): Layout {
  const shown = new Map<Field, Column & { width: number }>();
  for (const [field, column] of Object.entries(COLUMNS) as [Field, Column][]) {
    const counts = new Map<Value, number>();
    for (const { [field]: value = null } of rows) counts.set(value, (counts.get(value) ?? 0) + 1);
    if ([...counts.keys()].some((value) => value !== null && value !== column.usual))
      shown.set(field, { ...column, width: Math.max(column.title.length, widthOfColumn(counts, rows.length)) });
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

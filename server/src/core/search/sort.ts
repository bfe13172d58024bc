import { readRank } from '../properties/info/go';
import type { GameRow } from './row';

export interface SortKey {
  field: keyof GameRow;
  descending?: boolean;
}

type Value = string | number;

/** Kyu, then dan, then professional ranks. A title or a rating comes after those. */
function strengthOf(rank: Value): number {
  const { grade, number = 0 } = readRank(String(rank)).value ?? {};
  return grade ? { kyu: -number, dan: number, pro: 100 + number }[grade] : 1000;
}

function comparerOf(field: keyof GameRow): (a: Value, b: Value) => number {
  if (field === 'blackRank' || field === 'whiteRank') return (a, b) => strengthOf(a) - strengthOf(b);
  if (field === 'date') return (a, b) => (a < b ? -1 : Number(a > b));
  // A fixed language gives the same order on every machine.
  const { compare } = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });
  return (a, b) => (typeof a === 'number' ? a - Number(b) : compare(a, String(b)));
}

/** Each row's place in the order. Comparing texts is slow, and an archive has few different ones. */
function placesOf(rows: readonly GameRow[], { field, descending }: SortKey): number[] {
  const compare = comparerOf(field);
  const values = [...new Set(rows.map((row) => row[field]))].filter((value) => value !== null).sort(compare);
  const places = new Map<Value | null, number>();
  let place = 0;
  values.forEach((value, index) => {
    if (index > 0 && compare(values[index - 1], value) !== 0) place += descending ? -1 : 1;
    places.set(value, place);
  });
  return rows.map((row) => places.get(row[field]) ?? values.length);
}

/** Later keys break ties, and rows that still tie keep their order. A missing value comes last in either direction. */
export function sortRows<Row extends GameRow>(rows: readonly Row[], keys: readonly SortKey[]): Row[] {
  return rowOrder(rows, keys).map((index) => rows[index]);
}

/** The indexes of the rows, as `sortRows` orders them. */
export function rowOrder(rows: readonly GameRow[], keys: readonly SortKey[]): number[] {
  const order = [...rows.keys()];
  for (const key of keys.toReversed()) {
    const places = placesOf(rows, key);
    order.sort((a, b) => places[a] - places[b]);
  }
  return order;
}

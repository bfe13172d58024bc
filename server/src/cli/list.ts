import { type Command, InvalidArgumentError, Option } from 'commander';
import type { GameFilter, GameIndex } from '../core';
import { plural, type SortKey, sortRows } from '../core/host';
import { openIndex } from './archive';
import { withFilters } from './filters';
import type { ReadOptions } from './inputs';
import { csvLayout, type Field, jsonLayout, type ListedRow, tableLayout } from './list-formats';
import { encodingOption } from './options';
import { note, print, stopWhenOutputCloses } from './terminal';

interface ListOptions extends ReadOptions, GameFilter {
  format: 'text' | 'json' | 'csv';
  sort?: SortKey[];
  duplicates?: boolean;
  bom?: boolean;
}

/** Of JSON and CSV, in their order. */
// prettier-ignore
const FIELDS = ['file', 'game', 'black', 'white', 'blackRank', 'whiteRank', 'date', 'event', 'result', 'komi', 'handicap', 'size', 'moves'] as const;
const SORT_FIELDS = [...FIELDS, 'name'] as const;
const LINES_PER_WRITE = 500;

function sortKeys(text: string, earlier: SortKey[] = []): SortKey[] {
  const keys = text.split(',').map((key): SortKey => {
    const field = SORT_FIELDS.find((each) => each.toLowerCase() === key.replace(/^-/, '').toLowerCase());
    if (!field) throw new InvalidArgumentError(`Expected any of ${SORT_FIELDS.join(', ')}.`);
    return { field, descending: key.startsWith('-') };
  });
  return [...earlier, ...keys];
}

/** A group stands where the first of its games does. */
function duplicateRows(index: GameIndex, options: ListOptions): ListedRow[] {
  const found = index.duplicates(options).flatMap((rows, group) => rows.map((row) => ({ ...row, group })));
  const groups = new Map<number, ListedRow[]>();
  for (const row of sortRows(found, options.sort ?? [])) {
    if (!groups.has(row.group)) groups.set(row.group, []);
    groups.get(row.group)?.push(row);
  }
  return [...groups.values()].flatMap((rows, place) => rows.map((row) => ({ ...row, group: place + 1 })));
}

async function list(paths: string[], options: ListOptions): Promise<void> {
  const { format, sort = [], duplicates, bom } = options;
  if (bom && format !== 'csv') throw new Error('--bom needs --format csv');
  stopWhenOutputCloses();
  const index = await openIndex(paths, options);
  const rows: ListedRow[] = duplicates ? duplicateRows(index, options) : sortRows(index.list(options), sort);
  const fields: readonly Field[] = duplicates ? [...FIELDS, 'group'] : FIELDS;
  const { heading, lineOf } =
    format === 'text' ? tableLayout(rows) : { json: jsonLayout, csv: csvLayout }[format](fields);
  await print((bom ? '\ufeff' : '') + heading);
  for (let at = 0; at < rows.length; at += LINES_PER_WRITE)
    await print(
      rows
        .slice(at, at + LINES_PER_WRITE)
        .map(lineOf)
        .join(''),
    );
  if (format !== 'text') return;
  if (duplicates) note(`${plural(rows.at(-1)?.group ?? 0, 'group')} of duplicates`);
  else if (rows.length === 0) note('no game to list');
}

export const declareList = (program: Command): Command =>
  withFilters(
    program
      .command('list')
      .description('list games, one a line')
      .argument('<path...>')
      .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json', 'csv']).default('text'))
      .option('--sort <fields>', 'such as date or black,-moves; a minus sorts downwards', sortKeys)
      .option('--duplicates', 'only the games that have a copy, in groups; it may be turned, mirrored or cut short')
      .option('--bom', 'start CSV with a byte order mark, by which Excel knows UTF-8')
      .addOption(encodingOption()),
  ).action(list);

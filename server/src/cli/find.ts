import { type Command, Option } from 'commander';
import {
  type Continuation,
  type Hit,
  makePattern,
  parsePattern,
  type Pattern,
  patternOf,
  type SearchOptions,
  type SearchResult,
} from '../core';
import { colorName, gameNumbered, matchOf, plural, quote, sceneOf, select } from '../core/host';
import { openIndex } from './archive';
import { withFilters } from './filters';
import { readInput, type ReadOptions, reasonOf, STDIN } from './inputs';
import { encodingOption, wholeNumber } from './options';
import { jsonLine, note, noteBestReading, print, printable, stopWhenOutputCloses } from './terminal';

interface FindOptions extends ReadOptions, SearchOptions {
  format: 'text' | 'json';
  next?: boolean;
  game?: number;
  move?: number;
  region?: string;
}

function patternInRecord(path: string, text: string, { game, move, region }: FindOptions): Pattern {
  const record = gameNumbered(text, game);
  const scene = sceneOf(select(record, { move }));
  if (scene.game !== 'go') throw new Error('patterns are for Go only');
  if (record.isBroken) noteBestReading(path);
  if (region === undefined) return patternOf(scene);
  const corners = region.split(':');
  if (corners.length !== 2) throw new Error(`--region needs two corners such as A19:K10, not ${quote(region)}`);
  return patternOf(scene, [corners[0], corners[1]]);
}

/** From a file with a diagram or a record. No path has a line break, so such an argument is the diagram itself. */
async function readPattern(source: string, options: FindOptions): Promise<Pattern> {
  const isInline = source.includes('\n');
  try {
    const text = isInline ? source : (await readInput(source, {})).text;
    if (!/^\s*\$\$/.test(text) && /\(\s*;/.test(text)) return patternInRecord(source, text, options);
    if ((options.game ?? options.move ?? options.region) !== undefined)
      throw new Error('--game, --move and --region need a record as the pattern, and this is a diagram');
    return parsePattern(text);
  } catch (error) {
    throw isInline ? error : new Error(`${source}: ${reasonOf(error)}`);
  }
}

function describeHit({ row, moveNumber, node }: Hit, { variations }: FindOptions): string {
  const players = (row.black ?? row.white) && `${row.black ?? '?'} vs ${row.white ?? '?'}`;
  const place = `game ${row.game}, move ${moveNumber}${variations ? `, node ${node}` : ''}`;
  const about = [players ?? row.name, row.date, row.result].filter(Boolean).join(', ');
  return `${row.file}: ${place}${about && `: ${about}`}`.replaceAll('\n', ' ');
}

function formatHits(hits: Hit[], options: FindOptions): string {
  return options.format === 'json'
    ? hits.map((hit) => jsonLine(matchOf(hit, options))).join('')
    : printable(hits.map((hit) => `${describeHit(hit, options)}\n`).join(''));
}

function describeContinuation({ label, color, point, count, winRate }: Continuation): string {
  const place = label ?? (point ? `column ${point.column}, row ${point.row}` : 'elsewhere');
  const rate = winRate === null ? '-' : `${(100 * winRate).toFixed(1)}%`;
  return tableRow(`${colorName(color)} ${place}`, String(count), rate);
}

const tableRow = (move: string, count: string, wins: string): string =>
  `${move.padEnd(24)}${count.padStart(8)}${wins.padStart(8)}\n`;

function formatContinuations(pattern: Pattern, { continuations }: SearchResult, { format }: FindOptions): string {
  if (format === 'json') return continuations.map((each) => jsonLine({ ...each, hits: undefined })).join('');
  if (continuations.length === 0) return '';
  const table = [tableRow('Next', 'Count', 'Wins'), ...continuations.map(describeContinuation)];
  return `${makePattern(pattern, continuations)}\n${table.join('')}`;
}

async function find(source: string, paths: string[], options: FindOptions): Promise<void> {
  stopWhenOutputCloses();
  if (source === STDIN && paths.includes(STDIN)) throw new Error('standard input cannot be both pattern and games');
  const pattern = await readPattern(source, options);
  const index = await openIndex(paths, options);
  const result = await index.search(pattern, options);
  await print(options.next ? formatContinuations(pattern, result, options) : formatHits(result.hits, options));
  if (options.format === 'text')
    note(`found in ${result.hits.length} of ${plural(index.list(options).length, 'game')}`);
}

export const declareFind = (program: Command): Command =>
  withFilters(
    program
      .command('find')
      .description('list the games in which a pattern occurs, or what was played there')
      .argument('<pattern>', "a file with a diagram as in Sensei's Library, or with a record")
      .argument('<path...>')
      .option('--same-colors', 'do not try the pattern with its colours swapped')
      .option('--variations', 'look in every variation, not only in the main line')
      .option('--next', 'count the moves that came next, with their win rates')
      .option('--game <n>', 'with a record as the pattern: which of its games, from 1', wholeNumber(1))
      .option('--move <n>', 'with a record: the position after this move; by default the last', wholeNumber(0))
      .option('--region <corners>', 'with a record: a part of the board, such as A19:K10; by default all')
      .addOption(new Option('--format <format>', 'how to print').choices(['text', 'json']).default('text'))
      .addOption(encodingOption()),
  ).action(find);

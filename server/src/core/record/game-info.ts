import { describeInput, SgfError, wrongValue } from '../error';
import { makeRuleSet, type RuleSet } from '../games/go/rules';
import { makeDates } from '../properties/info/date';
import { type Rank, readKomi } from '../properties/info/go';
import { type InfoValues, readGameInfo, readInfoValue } from '../properties/info/readers';
import { makeResult, readResult, type Result } from '../properties/info/result';
import { ID } from '../properties/lookup';
import { rawOf } from '../properties/node-values';
import { readNumber } from '../properties/scalars';
import { readText } from '../properties/text';
import { vendorValue } from '../properties/vendors';
import { ROOT } from '../syntax/tree';
import type { GameRecord } from './game-record';
import { gameInfoNode } from './moves';

export interface Player {
  name?: string;
  rank?: Rank;
  team?: string;
}

/** The fields that are plain text, with their properties. */
const TEXTS = {
  name: 'GN',
  event: 'EV',
  round: 'RO',
  place: 'PC',
  opening: 'ON',
  comment: 'GC',
  annotator: 'AN',
  source: 'SO',
  enteredBy: 'US',
  copyright: 'CP',
} as const;
type Texts = { -readonly [Field in keyof typeof TEXTS]?: string };

/** What a record says about its game, in whichever dialect. A field is undefined where it is silent or cannot be read. */
export interface GameInfo extends Texts {
  black: Player;
  white: Player;
  /** Each is `2016-03-09`, or `2016-03` or `2016` where no more is certain. */
  dates: string[];
  result?: Result;
  /** In points. */
  komi?: number;
  /** The number of stones, which is never 1. */
  handicap: number;
  /** `main` is in seconds. */
  time: { main?: number; overtime?: string };
  /** Only for a rule set that we know. */
  rules?: RuleSet;
}

type PlayerInput = Omit<Player, 'rank'> & { rank?: string | Rank };

/** The fields to change. One that is given as `undefined` is removed. */
export interface GameInfoInput extends Partial<Omit<GameInfo, 'black' | 'white' | 'rules'>> {
  black?: PlayerInput;
  white?: PlayerInput;
  rules?: string | RuleSet;
}

/** The info of the main line. Its dates, result and rules are shared with other games, so do not change them. */
export function gameInfoOf(record: GameRecord): GameInfo {
  const { tree } = record;
  const node = gameInfoNode(record, ROOT);
  const raw = (id: string): string => rawOf(tree, node, ID[id])?.trim() || (vendorValue(tree, id) ?? '');
  const text = (id: string): string | undefined =>
    readText(raw(id), id === 'GC' ? 'text' : 'simpletext').trim() || undefined;
  const typed = <Id extends keyof InfoValues>(id: Id): InfoValues[Id] | undefined =>
    raw(id) === '' ? undefined : readInfoValue(record, id, raw(id));
  const player = (color: 'B' | 'W'): Player => {
    const written = text(`${color}R`);
    const rank = written === undefined ? undefined : { ...typed(`${color}R`), text: written };
    return { name: text(`P${color}`), rank, team: text(`${color}T`) };
  };
  const rules = typed('RU');
  const halfPoints = readNumber(raw('KI'));
  const overtime = text('OT') ?? (readGameInfo(record, 'TM', raw('TM'))?.reading?.overtime || undefined);
  const info: GameInfo = {
    black: player('B'),
    white: player('W'),
    dates: typed('DT') ?? [],
    result: typed('RE'),
    komi: typed('KM') ?? (halfPoints === undefined ? undefined : halfPoints / 2),
    handicap: typed('HA') ?? 0,
    time: { main: typed('TM'), overtime },
    rules: rules?.name ? rules : undefined,
  };
  for (const [field, id] of Object.entries(TEXTS)) info[field as keyof Texts] = text(id);
  return info;
}

function refuse(field: string, expected: string, input: unknown): never {
  throw wrongValue(`${field} to be ${expected}`, input);
}

function resultText(result: Result): string {
  const text = makeResult(result);
  const meant = readResult(text)?.value;
  const isValid = meant && Object.entries(meant).every(([key, value]) => value === result[key as keyof Result]);
  return isValid ? text : refuse('the result', "such as { winner: 'B', by: 'points', margin: 2.5 }", result);
}

/** A komi that ends in a quarter, or is in the hundreds, would be read back as stones or as hundredths. */
const checkedKomi = (komi: number): number =>
  (readKomi(String(komi), false)?.value ?? komi) === komi ? komi : refuse('komi', 'in points, such as 7.5', komi);

const datesText = (dates: string[]): string =>
  (Array.isArray(dates) ? makeDates(dates.map(String)) : undefined) ?? refuse('dates', "such as ['2016-03-09']", dates);

/** Each field's property, and the value for it where that is not the field's own. Nested fields have dotted names. */
const WRITERS: Readonly<Record<string, [id: string, convert?: (input: never) => unknown] | undefined>> = {
  ...Object.fromEntries(Object.entries(TEXTS).map(([field, id]) => [field, [id]])),
  'black.name': ['PB'],
  'white.name': ['PW'],
  'black.rank': ['BR', (rank: string | Rank) => Object(rank).text ?? rank],
  'white.rank': ['WR', (rank: string | Rank) => Object(rank).text ?? rank],
  'black.team': ['BT'],
  'white.team': ['WT'],
  'time.main': ['TM'],
  'time.overtime': ['OT'],
  dates: ['DT', (dates: string[]) => datesText(dates) || undefined],
  result: ['RE', resultText],
  komi: ['KM', checkedKomi],
  handicap: ['HA', (stones: number) => (stones === 0 ? undefined : stones)],
  rules: ['RU', (rules: string | RuleSet) => (typeof rules === 'string' ? rules : makeRuleSet(rules))],
};

/** No field has more than one level. */
const isSame = (a: unknown, b: unknown): boolean =>
  typeof a === 'object' && typeof b === 'object'
    ? Object.keys({ ...a, ...b }).every((key) => Object(a)[key] === Object(b)[key])
    : a === b;

/** The properties of the fields that differ from `current`, each with a value for `node.set`, or `undefined` to remove it. */
export function propertiesOfInfo(input: unknown, current: object, group?: string): [id: string, value: unknown][] {
  if (typeof input !== 'object' || !input) refuse(group ?? 'the game info', 'an object', input);
  return Object.entries(input).flatMap(([key, value]): [string, unknown][] => {
    const field = group ? `${group}.${key}` : key;
    const old = Object(current)[key];
    if (['black', 'white', 'time'].includes(field)) return propertiesOfInfo(value, old, field);
    const writer = Object.hasOwn(WRITERS, field) ? WRITERS[field] : undefined;
    if (!writer) throw new SgfError('wrong-identifier', `Game info has no field ${describeInput(field)}.`);
    const [id, convert] = writer;
    if (value === undefined || value === null) return [[id, undefined]];
    if (isSame(value, old)) return [];
    return [[id, convert ? convert(value as never) : value]];
  });
}

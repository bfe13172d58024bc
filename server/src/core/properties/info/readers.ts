import type { RuleSet } from '../../games/go/rules';
import { GO } from '../../games/registry';
import { NONE, ROOT } from '../../syntax/tree';
import type { Header } from '../header';
import { ID } from '../lookup';
import { readText } from '../text';
import { readDate } from './date';
import { type Rank, readHandicap, readKomi, readRank, readRules } from './go';
import type { InfoReading } from './reading';
import { readResult, type Result } from './result';
import { readTimeLimit } from './time';

const BACKGAMMON = 6;
/** No real value comes near this, and it bounds the patterns that read one. */
const LONGEST = 500;

/** The typed value of each game-info property whose text has a form of its own. */
export interface InfoValues {
  DT: string[];
  TM: number;
  RE: Result;
  KM: number;
  HA: number;
  RU: RuleSet;
  BR: Rank;
  WR: Rank;
}

interface InfoReader<Value = unknown> {
  read(text: string, header: Header): InfoReading<Value> | undefined;
  /** To follow "Expected". */
  expected: string;
  goOnly?: boolean;
}

const isFromFox = ({ tree }: Header): boolean =>
  tree.find(ROOT, ID.AP) !== NONE && tree.valuesOf(ROOT, ID.AP).some((value) => /foxwq/i.test(tree.raw(value)));
const rank: InfoReader<Rank> = { read: readRank, expected: 'a rank such as 5k', goOnly: true };

const READERS: Readonly<Record<string, InfoReader | undefined>> = {
  DT: { read: readDate, expected: 'a date such as 2024-03-15' },
  TM: { read: readTimeLimit, expected: 'a time in seconds, such as 3600' },
  RE: {
    // Backgammon gives the points of a resignation too.
    read: (text, header) =>
      readResult(header.gameCode === BACKGAMMON ? text.replace(/(?<=\d)R(?:esign)?$/, '') : text, isFromFox(header)),
    expected: 'a result such as B+R, W+6.5, Draw, Void or ?',
  },
  KM: {
    read: (text, header) => readKomi(text, isFromFox(header)),
    expected: 'a number of points, such as 6.5',
    goOnly: true,
  },
  HA: { read: readHandicap, expected: 'a number of stones', goOnly: true },
  RU: { read: readRules, expected: 'a rule set such as Japanese', goOnly: true },
  BR: rank,
  WR: rank,
} satisfies { [Id in keyof InfoValues]: InfoReader<InfoValues[Id]> };

export interface InfoValue {
  /** Nothing if the value has no reading. */
  reading: InfoReading | undefined;
  expected: string;
}

// Ranks, rules, results and dates recur all through an archive, so the readings of short values are remembered.
// A longer key would be a slice of its file's text, and keep all of that in memory.
const LONGEST_REMEMBERED = 12;
const MOST_REMEMBERED = 20_000;
const remembered = new Map<InfoReader, Map<string, InfoValue>>();

/** Nothing for a property whose text has no form of its own, such as PB. */
export function readGameInfo(header: Header, id: string, raw: string): InfoValue | undefined {
  const reader = READERS[id];
  if (!reader || (reader.goOnly && header.gameCode !== GO)) return undefined;
  if (header.gameCode !== GO || isFromFox(header) || raw.length > LONGEST_REMEMBERED)
    return readWith(reader, header, raw);
  let known = remembered.get(reader);
  if (!known || known.size > MOST_REMEMBERED) remembered.set(reader, (known = new Map()));
  let value = known.get(raw);
  if (!value) known.set(raw, (value = readWith(reader, header, raw)));
  return value;
}

function readWith(reader: InfoReader, header: Header, raw: string): InfoValue {
  const text = readText(raw, 'simpletext');
  const reading = reader.read(text.trim().slice(0, LONGEST), header);
  if (reading && text.length > LONGEST)
    return { reading: { value: reading.value, meaning: reading.meaning, form: 'standard' }, expected: reader.expected };
  const padded = reading?.form === 'standard' && text !== text.trim() && reader !== rank;
  return {
    reading: padded ? { ...reading, form: 'dialect', respelling: text.trim() } : reading,
    expected: reader.expected,
  };
}

/** Nothing if the text has no reading, or settles nothing. */
export const readInfoValue = <Id extends keyof InfoValues>(
  header: Header,
  id: Id,
  raw: string,
): InfoValues[Id] | undefined => readGameInfo(header, id, raw)?.reading?.value as InfoValues[Id] | undefined;

import type { RuleSet } from '../../games/go/rules';
import { GO } from '../../games/registry';
import { ROOT } from '../../syntax/tree';
import type { Kifu } from '../kifu';
import { ID } from '../lookup';
import { readText } from '../text';
import { readDate } from './date';
import { type Rank, readHandicap, readKomi, readRank, readRules } from './go';
import type { Reading } from './reading';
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
  read(text: string, kifu: Kifu): Reading<Value> | undefined;
  /** To follow "Expected". */
  expected: string;
  goOnly?: boolean;
}

const isFromFox = ({ tree }: Kifu): boolean =>
  tree.valuesOf(ROOT, ID.AP).some((value) => /foxwq/i.test(tree.raw(value)));
const rank: InfoReader<Rank> = { read: readRank, expected: 'a rank such as 5k', goOnly: true };

const READERS: Readonly<Record<string, InfoReader | undefined>> = {
  DT: { read: readDate, expected: 'a date such as 2024-03-15' },
  TM: { read: readTimeLimit, expected: 'a time in seconds, such as 3600' },
  RE: {
    // Backgammon gives the points of a resignation too.
    read: (text, kifu) =>
      readResult(kifu.gameType === BACKGAMMON ? text.replace(/(?<=\d)R(?:esign)?$/, '') : text, isFromFox(kifu)),
    expected: 'a result such as B+R, W+6.5, Draw, Void or ?',
  },
  KM: {
    read: (text, kifu) => readKomi(text, isFromFox(kifu)),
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
  reading: Reading | undefined;
  expected: string;
}

// Ranks, rules, results and dates recur all through an archive, so the readings of short values are remembered.
// A longer key would be a slice of its file's text, and keep all of that in memory.
const LONGEST_REMEMBERED = 12;
const MOST_REMEMBERED = 20_000;
const remembered = new Map<InfoReader, Map<string, InfoValue>>();

/** Nothing for a property whose text has no form of its own, such as PB. */
export function readGameInfo(kifu: Kifu, id: string, raw: string): InfoValue | undefined {
  const reader = READERS[id];
  if (!reader || (reader.goOnly && kifu.gameType !== GO)) return undefined;
  if (kifu.gameType !== GO || isFromFox(kifu) || raw.length > LONGEST_REMEMBERED) return readWith(reader, kifu, raw);
  let known = remembered.get(reader);
  if (!known || known.size > MOST_REMEMBERED) remembered.set(reader, (known = new Map()));
  let value = known.get(raw);
  if (!value) known.set(raw, (value = readWith(reader, kifu, raw)));
  return value;
}

function readWith(reader: InfoReader, kifu: Kifu, raw: string): InfoValue {
  const text = readText(raw, 'simpletext');
  const reading = reader.read(text.trim().slice(0, LONGEST), kifu);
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
  kifu: Kifu,
  id: Id,
  raw: string,
): InfoValues[Id] | undefined => readGameInfo(kifu, id, raw)?.reading?.value as InfoValues[Id] | undefined;

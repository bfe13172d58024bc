import { GO } from '../../games/registry';
import { ROOT } from '../../syntax/tree';
import type { Kifu } from '../kifu';
import { ID } from '../lookup';
import { readText } from '../text';
import { readDate } from './date';
import { readHandicap, readKomi, readRank, readRules } from './go';
import type { Reading } from './reading';
import { readResult } from './result';
import { readTimeLimit } from './time';

const BACKGAMMON = 6;
/** No real value comes near this, and it bounds the patterns that read one. */
const LONGEST = 500;

interface InfoReader {
  read(text: string, kifu: Kifu): Reading | undefined;
  /** To follow "Expected". */
  expected: string;
  goOnly?: boolean;
}

const application = ({ tree }: Kifu): string =>
  tree
    .valuesOf(ROOT, ID.AP)
    .map((value) => tree.raw(value))
    .join();
const rank: InfoReader = { read: readRank, expected: 'a rank such as 5k', goOnly: true };

const READERS: Readonly<Record<string, InfoReader | undefined>> = {
  DT: { read: readDate, expected: 'a date such as 2024-03-15' },
  TM: { read: readTimeLimit, expected: 'a time in seconds, such as 3600' },
  RE: {
    // Backgammon gives the points of a resignation too.
    read: (text, { gameType }) => readResult(gameType === BACKGAMMON ? text.replace(/(?<=\d)R(?:esign)?$/, '') : text),
    expected: 'a result such as B+R, W+6.5, Draw, Void or ?',
  },
  KM: {
    read: (text, kifu) => readKomi(text, application(kifu)),
    expected: 'a number of points, such as 6.5',
    goOnly: true,
  },
  HA: { read: readHandicap, expected: 'a number of stones', goOnly: true },
  RU: { read: readRules, expected: 'a rule set such as Japanese', goOnly: true },
  BR: rank,
  WR: rank,
};

export interface InfoValue {
  /** Nothing if the value has no reading. */
  reading: Reading | undefined;
  expected: string;
}

/** Ranks, rules, results and dates recur all through an archive. V8 copies a substring this short; a longer key would keep its whole file in memory. */
const LONGEST_REMEMBERED = 12;
const MOST_REMEMBERED = 20_000;
const remembered = new Map<InfoReader, Map<string, InfoValue>>();

/** Nothing for a property whose text has no form of its own, such as PB. */
export function readGameInfo(kifu: Kifu, id: string, raw: string): InfoValue | undefined {
  const reader = READERS[id];
  if (!reader || (reader.goOnly && kifu.gameType !== GO)) return undefined;
  // A whole komi depends on who wrote the file, and the result on the game.
  if ((id === 'KM' && !raw.endsWith('.5')) || kifu.gameType !== GO || raw.length > LONGEST_REMEMBERED)
    return readWith(reader, kifu, raw);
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
    return { reading: { meaning: reading.meaning, form: 'standard' }, expected: reader.expected };
  const padded = reading?.form === 'standard' && text !== text.trim() && reader !== rank;
  return {
    reading: padded ? { ...reading, form: 'dialect', respelling: text.trim() } : reading,
    expected: reader.expected,
  };
}

import { opponent } from '../games/game-type';
import { readKataGoComment } from '../properties/analysis';
import { readGameInfo } from '../properties/info/readers';
import { readColor, readNumber, readReal } from '../properties/scalars';
import type { GameRecord } from '../record/game-record';
import { editsOfRewrites } from '../record/property-edits';
import { type Edit, replace } from '../syntax/edit';
import { opaqueAnalysis } from './strip';

const bothWays = (pairs: string): Map<string, string> =>
  new Map(
    pairs.split(' ').flatMap((pair): [string, string][] => {
      const [black, white] = pair.split('/');
      return [
        [black, white],
        [white, black],
      ];
    }),
  );

const PARTNERS = bothWays('B/W AB/AW BL/WL OB/OW GB/GW TB/TW PB/PW BR/WR BT/WT BS/WS PBX/PWX KGSSB/KGSSW');
const COLOR_WORDS = bothWays('B/W b/w Black/White black/white BLACK/WHITE 黒/白 黑/白 흑/백');

/** The colours in a result. Those in a name do not count: `Blackwell`, `John White`, `Black Bart`, `B. Li`, `黑嘉嘉`. */
const SIDES = [
  /^[BWbw](?=\s*\+|\s*$| [a-z])/,
  /(?<!\p{L}|[A-Z][a-z.]* )(?:[Bb]lack|[Ww]hite|BLACK|WHITE)(?![\p{L}-]| (?!W[io]n|Resign|Los|Forfeit|Time)[A-Z][a-z])/u,
  /[黒黑白흑백](?=[方棋番のが]?\s*(?:$|[\d０-９一二三四五六七八九十半반胜勝승负負패中超時时认認不投불시기+]))/,
];
const SIDE = new RegExp(SIDES.map(({ source }) => source).join('|'), 'gu');

const swapWinner = (raw: string): string => raw.replace(SIDE, (word) => COLOR_WORDS.get(word) ?? word);

/** By its sign alone, so that the digits stay as they were written. */
function negate(raw: string): string {
  if (!readReal(raw)) return raw;
  const text = raw.normalize('NFKC').trim();
  return /^[-−]/.test(text) ? text.slice(1) : `-${text.replace('+', '')}`;
}

function swapChances(raw: string): string {
  if (!readKataGoComment(raw)) return raw;
  const [white, black, noResult, lead, ...rest] = raw.trim().split(' ');
  const tags = rest.map((tag) => tag.replace(/(?<=^result=).*/, swapWinner));
  return [black, white, noResult, negate(lead), ...tags].join(' ');
}

/** The values that say which side is meant, or by how much it leads. */
const VALUE_SWAPS = new Map<string, (raw: string, record: GameRecord) => string>([
  ['RE', (raw) => raw.replace(/\S[^]*/, swapWinner)],
  ['V', negate],
  ['KI', negate],
  ['SBKS', negate],
  ['C', swapChances],
  [
    'KM',
    (raw, record) => {
      const reading = readGameInfo(record, 'KM', raw)?.reading;
      return negate(reading?.form === 'standard' ? raw : (reading?.respelling ?? raw));
    },
  ],
  [
    'PL',
    (raw) => {
      const color = readColor(raw);
      return color ? opponent(color) : raw;
    },
  ],
  [
    'SBKV',
    (raw) => {
      const percent = readReal(raw);
      return percent === undefined ? raw : (100 - percent).toFixed(Math.min(raw.split('.')[1]?.length ?? 0, 20));
    },
  ],
]);

/** The same Go game with Black and White exchanged. HA goes, as it can only count black stones. */
export function swapColors(record: GameRecord): Edit[] {
  const { tree } = record;
  const removals = opaqueAnalysis(record);
  const edits: Edit[] = [];
  for (let property = 0; property < tree.propertyCount; property++) {
    const identifier = record.definitions[tree.code(property)]?.id ?? tree.identifier(property);
    const partner = PARTNERS.get(identifier);
    if (partner) edits.push(replace(tree.identifierSpan(property), partner));
    if (identifier === 'HA' && (readNumber(tree.raw(tree.firstValue(property))) ?? 0) >= 2) removals.set(property, '');
    const swap = VALUE_SWAPS.get(identifier);
    for (let value = tree.firstValue(property); swap && value < tree.endValue(property); value++) {
      const swapped = swap(tree.raw(value), record);
      if (swapped !== tree.raw(value)) edits.push(replace(tree.valueSpan(value), swapped));
    }
  }
  return edits.concat(editsOfRewrites(tree, removals));
}

import { readRuleSet, type RuleSet } from '../../games/go/rules';
import { isNumber, isReal, makeReal, readNumber, readReal } from '../scalars';
import { plural, type InfoReading } from './reading';

/** Chinese counting is in stones, which are two points each. Only a count of stones ends in a quarter. */
export const countsStones = (amount: number): boolean => Math.abs(amount % 0.5) === 0.25;

const komiInWords = (komi: number): string =>
  komi === 0 ? 'no komi' : `${komi > 0 ? 'White' : 'Black'} gets ${plural(Math.abs(komi), 'point')}`;

/** Fox writes hundredths: of a point (650), or of a stone, which is two points (375). */
function unscaled(komi: number, fromFox: boolean): number | undefined {
  if (komi % 25 !== 0 || Math.abs(komi) < (fromFox ? 25 : 250) || Math.abs(komi) > 1500) return undefined;
  return komi % 50 === 0 ? komi / 100 : komi / 50;
}

/** The value is in points. */
export function readKomi(text: string, fromFox: boolean): InfoReading<number> | undefined {
  const prose = /^(?:黒|黑贴|コミ|덤)?\s*(-?\d+(?:[.,]\d+)?)\s*(?:points?|pts?|moku|目|집)?\s*(1\/2|½|半|반)?$/i.exec(
    text,
  );
  const whole = readReal(text) ?? readReal(prose?.[1] ?? '');
  if (whole === undefined)
    return /^(?:none|no komi|-)$/i.test(text)
      ? { value: 0, meaning: 'no komi', form: 'dialect', respelling: '0' }
      : undefined;
  const komi = prose?.[2] ? whole + (text.startsWith('-') ? -0.5 : 0.5) : whole;
  const meant = unscaled(komi, fromFox);
  if (meant !== undefined)
    return {
      value: meant,
      meaning: `${komiInWords(meant)}, written in hundredths`,
      form: 'scaled',
      respelling: makeReal(meant),
    };
  const value = countsStones(komi) ? komi * 2 : komi;
  return {
    value,
    meaning: komiInWords(value) + (value === komi ? '' : ', written in stones as in China'),
    form: isReal(text) ? 'standard' : 'dialect',
    respelling: makeReal(komi),
  };
}

export function readHandicap(text: string): InfoReading<number> | undefined {
  const stones = readNumber(text.replace(/\s*(?:stones?|子|점)$/i, ''));
  if (stones === undefined) return undefined;
  return {
    value: stones < 2 ? 0 : stones,
    meaning: stones < 2 ? 'no handicap stones' : `${stones} handicap stones`,
    form: isNumber(text) ? 'standard' : 'dialect',
    respelling: String(stones),
  };
}

export interface Rank {
  /** As written, such as `3d`, `15级` or `9p, Meijin`. */
  text: string;
  /** Both are absent for a title or a rating. */
  number?: number;
  grade?: 'kyu' | 'dan' | 'pro';
}

/** The form of a rank is only recommended, and titles are common, so every rank has a reading. */
export function readRank(text: string): InfoReading<Rank> {
  const match = /^(p)?(\d{1,2})\s*(?:(k|kyu|级|級|급)|(d|dan|段|단)|(p|pro))(?![a-z])\s*([?*])?(.*)$/i.exec(text);
  if (!match)
    return {
      value: { text },
      meaning: /^(?:NR|[?-])$/i.test(text) ? 'not ranked' : 'a title or a rating',
      form: 'standard',
    };
  const [, proPrefix, number, kyu, , pro, certainty, rest] = match;
  const grade = kyu ? 'kyu' : pro || proPrefix ? 'pro' : 'dan';
  const value: Rank = { text, number: Number(number), grade };
  const meaning = `${value.number} ${grade === 'pro' ? 'dan professional' : grade}${certainty === '?' ? ', uncertain' : certainty ? ', established' : ''}${rest.replace(/^[,\s]*(?=.)/, ', ')}`;
  if (rest !== '' || /^\d+ ?(?:k|kyu|d|dan|p) ?[?*]?$/.test(text)) return { value, meaning, form: 'standard' };
  return { value, meaning, form: 'dialect', respelling: `${value.number}${grade[0]}${certainty ?? ''}` };
}

const KO_RULES = {
  simple: 'simple ko',
  positional: 'positional superko',
  situational: 'situational superko',
  spight: 'a superko that a pass lifts',
};
const SUICIDE_RULES = {
  never: 'no suicide',
  groups: 'suicide of two or more stones allowed',
  always: 'suicide allowed',
};
/** The specification fixes the spelling of these alone. */
const MANDATORY_NAMES = ['AGA', 'GOE', 'Japanese', 'NZ'];

export function readRules(text: string): InfoReading<RuleSet> {
  const value = readRuleSet(text);
  const { name, ko, suicide, scoring } = value;
  const terms = `${KO_RULES[ko]}, ${SUICIDE_RULES[suicide]}`;
  if (!name)
    return { value, meaning: `not a rule set that we know; moves are checked with ${terms}`, form: 'standard' };
  const misspelled = MANDATORY_NAMES.includes(name) && text !== name && !/^(?:bga|french)|button/i.test(text);
  return {
    value,
    meaning: `${name} rules: ${scoring} scoring, ${terms}`,
    form: misspelled ? 'dialect' : 'standard',
    respelling: name,
  };
}

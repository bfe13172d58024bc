import { type Color, colorName } from '../../games/game-type';
import { makeReal } from '../scalars';
import { countsStones } from './go';
import { plural, type InfoReading } from './reading';

/** A `margin` is in points. A `void` game has no result, or was suspended. */
export type Result =
  | { winner: Color; by: 'points'; margin: number }
  | { winner: Color; by: 'resignation' | 'time' | 'forfeit' | 'unknown' }
  | { winner: null; by: 'draw' | 'void' };

const STANDARD = /^(?:0|Draw|Void|\?|[BW]\+(?:\d+(?:\.\d+)?|R|Resign|T|Time|F|Forfeit)?)$/;

/** As in `共165手 黑中盘胜`. */
const MOVE_COUNT = /^共?\s*\d+\s*(?:수|手完?)[,，、\s]*/;

const WITHOUT_WINNER: { value?: Result; meaning: string; exact: RegExp; loose: RegExp }[] = [
  {
    value: { winner: null, by: 'draw' },
    meaning: 'a draw',
    exact: /^(?:0|draw|jigo|tie|持碁|和棋?|무승부)$/i,
    loose: /\b(?:jigo|drawn?)\b|^D\+/i,
  },
  {
    value: { winner: null, by: 'void' },
    meaning: 'no result, or play was suspended',
    exact: /^(?:void|no result)$/i,
    loose: /void|unfinished|suspend|adjourn|not played|both los|no result|triple ko|打掛|打ち掛|無勝負|无胜负|无结果/i,
  },
  { meaning: 'the result is unknown', exact: /^(?:\?+|unknown|none|-)$/i, loose: /^\?|unknown/i },
];

const REASONS = [
  {
    by: 'resignation',
    letter: 'R',
    meaning: 'by resignation',
    pattern: /^(?:by |on )?r(?:es(?:ign(?:ation|ed|s)?)?)?\.?$|^(?:中盘|中盤|认输|認輸|中押し?|불계)$/i,
  },
  {
    by: 'time',
    letter: 'T',
    meaning: 'on time',
    pattern: /^(?:by |on )?t(?:ime(?: ?(?:out|over))?)?$|^(?:超时|超時|時間切れ?|시간)$/i,
  },
  { by: 'forfeit', letter: 'F', meaning: 'by forfeit', pattern: /^(?:by )?f(?:orfeit)?$|^(?:不战|不戦|기권)$/i },
] as const;

function readWinner(text: string): { winner: Color; how: string } | undefined {
  const latin = /^(b|w|black|white)(?:\s*\+|\s+(?:wins|won)\b|$)(.*)$/i.exec(text);
  if (latin) return { winner: /^b/i.test(latin[1]) ? 'B' : 'W', how: latin[2].trim() };
  const lost = /^(b|w|black|white) (resign|forfeit|withdr|los[et]s? on time)\w*$/i.exec(text);
  if (lost)
    return {
      winner: /^b/i.test(lost[1]) ? 'W' : 'B',
      how: /^r/i.test(lost[2]) ? 'R' : /^l/i.test(lost[2]) ? 'T' : 'F',
    };
  // The last colour that is named is the one that the verdict is about.
  const asian = /^(.*)([黑黒흑白백])[方棋番]?(.*)(?:([胜勝승])ち?|[负負패]け?)(.*)$/.exec(text);
  if (!asian) return undefined;
  const [, before, color, how, wins, after] = asian;
  // In `白胜-黑超时` the reason names the loser.
  const reason = (before + how + after).replace(/^[-,，\s]*[黑黒흑白백][方棋]?|[-,，\s]+$/g, '').trim();
  return { winner: '黑黒흑'.includes(color) === (wins !== undefined) ? 'B' : 'W', how: reason };
}

/** `3.5`, `3,5`, `6目半`, `5 3/4 points`, `2又3/4子`, `1/4子`. */
const MARGIN =
  /^(?:by )?(\d*(?:\.\d+|,\d\d?)?)\s*(目|집|子)?又?\s*(半|반|(?<!\d)[13]\/[24])?\s*(points?|pts?|moku|目|子|stones?)?$/i;

function readMargin(how: string): { points: number; inStones: boolean; hasUnit: boolean } | undefined {
  const [, whole, unitBetween, fraction, unitAfter] = MARGIN.exec(how) ?? [];
  if (!whole && !fraction) return undefined;
  const [numerator, denominator] = fraction?.includes('/') ? fraction.split('/').map(Number) : [fraction ? 1 : 0, 2];
  const amount = Number(whole.replace(',', '.')) + numerator / denominator;
  const unit = unitAfter ?? unitBetween;
  const inStones = unit ? /子|stone/i.test(unit) : countsStones(amount);
  return { points: inStones ? amount * 2 : amount, inStones, hasUnit: unit !== undefined };
}

/** The text of RE. */
export function makeResult(result: Result): string {
  if (!result.winner) return result.by === 'draw' ? '0' : 'Void';
  const how = result.by === 'points' ? makeReal(result.margin) : REASONS.find(({ by }) => by === result.by)?.letter;
  return `${result.winner}+${how ?? ''}`;
}

function readWithoutWinner(text: string, form: InfoReading['form']): InfoReading<Result> | undefined {
  const exact = WITHOUT_WINNER.find((outcome) => outcome.exact.test(text));
  const outcome = exact ?? WITHOUT_WINNER.find(({ loose }) => loose.test(text));
  if (!outcome)
    return /^[XY]\+/.test(text)
      ? { meaning: `the player named in P${text[0]} wins; the colours are unknown`, form }
      : undefined;
  const { value, meaning } = outcome;
  return { value, meaning, form, respelling: value ? makeResult(value) : '?', lossy: !exact };
}

function readWin(winner: Color, how: string, form: InfoReading['form'], fromFox: boolean): InfoReading<Result> {
  const reading = (value: Result, inWords: string): InfoReading<Result> => ({
    value,
    meaning: `${colorName(winner)} wins ${inWords}`.trim(),
    form,
    respelling: makeResult(value),
  });
  const margin = readMargin(how);
  if (margin) {
    const { points, inStones, hasUnit } = margin;
    const counted = reading(
      { winner, by: 'points', margin: points },
      `by ${plural(points, 'point')}${inStones ? ', written in stones as in China' : ''}`,
    );
    // Fox's komi is respelled in points, so its margin must follow. Other records keep both in stones.
    if (inStones && fromFox) return { ...counted, form: 'dialect' };
    return inStones && !hasUnit ? { ...counted, respelling: `${winner}+${points / 2}` } : counted;
  }
  const reason = REASONS.find(({ pattern }) => pattern.test(how));
  if (reason) return reading({ winner, by: reason.by }, reason.meaning);
  if (how === '') return reading({ winner, by: 'unknown' }, '');
  const by = /illegal|default|bye/i.test(how) ? 'forfeit' : 'unknown';
  return { ...reading({ winner, by }, `(${how.replace(/^[,\s]+/, '').replace(/^\((.*)\)$/, '$1')})`), lossy: true };
}

export function readResult(text: string, fromFox = false): InfoReading<Result> | undefined {
  const form = STANDARD.test(text) ? 'standard' : 'dialect';
  const verdict = text.replace(MOVE_COUNT, '');
  const won = readWinner(verdict);
  const reading = won ? readWin(won.winner, won.how, form, fromFox) : readWithoutWinner(verdict, form);
  return reading && verdict !== text ? { ...reading, lossy: true } : reading;
}

import { type Color, colorName } from '../../games/game';
import { plural, type Reading } from './reading';

const STANDARD = /^(?:0|Draw|Void|\?|[BW]\+(?:\d+(?:\.\d+)?|R|Resign|T|Time|F|Forfeit)?)$/;

const WITHOUT_WINNER = [
  {
    standard: 'Draw',
    meaning: 'a draw',
    exact: /^(?:0|draw|jigo|tie|持碁|和棋?|무승부)$/i,
    loose: /\b(?:jigo|drawn?)\b|^D\+/i,
  },
  {
    standard: 'Void',
    meaning: 'no result, or play was suspended',
    exact: /^(?:void|no result)$/i,
    loose: /void|unfinished|suspend|adjourn|not played|both los|no result|triple ko|打掛|打ち掛|無勝負|无胜负|无结果/i,
  },
  { standard: '?', meaning: 'the result is unknown', exact: /^(?:\?+|unknown|none|-)$/i, loose: /^\?|unknown/i },
];

const REASONS = [
  {
    standard: 'R',
    meaning: 'by resignation',
    pattern: /^(?:by |on )?r(?:es(?:ign(?:ation|ed|s)?)?)?\.?$|^(?:中盘|中盤|中押し?|불계)$/i,
  },
  {
    standard: 'T',
    meaning: 'on time',
    pattern: /^(?:by |on )?t(?:ime(?: ?(?:out|over))?)?$|^(?:超时|時間切れ?|시간)$/i,
  },
  { standard: 'F', meaning: 'by forfeit', pattern: /^(?:by )?f(?:orfeit)?$|^(?:不战|不戦|기권)$/i },
];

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
  const asian = /^(?:\d+(?:수|手完?)[,、\s]*)?(.*)([黑黒흑白백])[方棋番]?(.*)(?:([胜勝승])ち?|[负負패]け?)(.*)$/.exec(
    text,
  );
  if (!asian) return undefined;
  const [, before, color, how, wins, after] = asian;
  return { winner: '黑黒흑'.includes(color) === (wins !== undefined) ? 'B' : 'W', how: (before + how + after).trim() };
}

function readScore(how: string): number | undefined {
  const match =
    /^(?:by )?(\d*(?:\.\d+|,\d\d?)?)\s*(?:目|집)?\s*(半|반|(?<!\d)[13]\/[24])?\s*(?:points?|pts?|moku|目)?$/i.exec(how);
  if (!match || (!match[1] && !match[2])) return undefined;
  const [numerator, denominator] = match[2]?.includes('/') ? match[2].split('/').map(Number) : [match[2] ? 1 : 0, 2];
  return Number(match[1].replace(',', '.')) + numerator / denominator;
}

export function readResult(text: string): Reading | undefined {
  const form = STANDARD.test(text) ? 'standard' : 'dialect';
  const won = readWinner(text);
  if (!won) {
    const exact = WITHOUT_WINNER.find((outcome) => outcome.exact.test(text));
    const outcome = exact ?? WITHOUT_WINNER.find(({ loose }) => loose.test(text));
    if (outcome) return { meaning: outcome.meaning, form, respelling: outcome.standard, lossy: !exact };
    return /^[XY]\+/.test(text)
      ? { meaning: `the player named in P${text[0]} wins; the colours are unknown`, form }
      : undefined;
  }
  const { winner, how } = won;
  const wins = `${colorName(winner)} wins`;
  const score = readScore(how);
  if (score !== undefined)
    return { meaning: `${wins} by ${plural(score, 'point')}`, form, respelling: `${winner}+${score}` };
  const reason = REASONS.find(({ pattern }) => pattern.test(how));
  if (reason) return { meaning: `${wins} ${reason.meaning}`, form, respelling: `${winner}+${reason.standard}` };
  if (how === '') return { meaning: wins, form, respelling: `${winner}+` };
  const forfeit = /illegal|default|bye/i.test(how);
  return {
    meaning: `${wins} (${how.replace(/^[,\s]+/, '').replace(/^\((.*)\)$/, '$1')})`,
    form,
    respelling: `${winner}+${forfeit ? 'F' : ''}`,
    lossy: true,
  };
}

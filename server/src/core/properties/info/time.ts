import { isReal, makeReal, readReal } from '../scalars';
import { plural, type InfoReading } from './reading';

const AMOUNT =
  /\s*(\d+(?:[.,]\d+)?)\s*(?:(d(?:ays?)?|天)|(h(?:ours?|rs?)?|小时|時間|시간)|(m(?:in(?:ute)?s?)?|分钟?|분)|s(?:ec(?:ond)?s?)?|秒|초)(?![a-z])/iy;
const CLOCK = /^(?:(\d+):)?(\d+):(\d\d)(?!\d)/;

export function describeDuration(seconds: number): string {
  if (seconds <= 0) return plural(seconds, 'second');
  const parts: [number, string][] = [
    [Math.floor(seconds / 3600), 'hour'],
    [Math.floor(seconds / 60) % 60, 'minute'],
    [Number((seconds % 60).toFixed(3)), 'second'],
  ];
  return (
    parts
      .filter(([count]) => count > 0)
      .map(([count, unit]) => plural(count, unit))
      .join(' ') || plural(seconds, 'second')
  );
}

/** The main time that the text starts with, and the length of that part. */
function readMainTime(text: string): [seconds: number, length: number] {
  const clock = CLOCK.exec(text);
  if (clock) return [Number(clock[1] ?? 0) * 3600 + Number(clock[2]) * 60 + Number(clock[3]), clock[0].length];
  let seconds = 0;
  let length = 0;
  // In `5分 60秒读秒` a smaller unit follows, but it is overtime. Only what fits within the larger unit adds to it.
  for (let room = Infinity; ;) {
    AMOUNT.lastIndex = length;
    const match = AMOUNT.exec(text);
    if (!match) return [seconds, length];
    const unit = match[2] ? 86_400 : match[3] ? 3600 : match[4] ? 60 : 1;
    const amount = Number(match[1].replace(',', '.')) * unit;
    if (amount >= room || /^\s*(?:\/\s*m(?:o?ve?)|读秒|byo|초읽기|x)/i.test(text.slice(AMOUNT.lastIndex)))
      return [seconds, length];
    seconds += amount;
    length = AMOUNT.lastIndex;
    room = unit;
  }
}

/** The value is the main time, in seconds. */
export function readTimeLimit(written: string): InfoReading<number> | undefined {
  const plain = readReal(written);
  if (plain !== undefined) {
    return {
      value: plain,
      meaning: plain === 0 ? 'no main time' : `${describeDuration(plain)} each`,
      form: isReal(written) ? 'standard' : 'dialect',
      respelling: makeReal(plain),
    };
  }
  const text = written.replace(/^(?:每方|各|각)?(?:限时|限制时间|持ち?時間|제한시간)?\s*/, '');
  const [seconds, length] = readMainTime(text.replace(/^(\d+h\d\d)$/i, '$1m'));
  const rest = text
    .slice(length)
    .replace(/^\s*(?:each|per (?:player|side))\b/i, '')
    .trim();
  // `4h/1m` and `15m B; 5m W` say more than one main time can.
  if (length > 0 && /^(?:$|[+,(\d])/.test(rest)) {
    const overtime = rest.replace(/^[+,\s]+/, '').replace(/^\((.*)\)$/, '$1');
    return {
      value: seconds,
      meaning: `${describeDuration(seconds)} each${overtime && `, then ${overtime}`}`,
      form: 'dialect',
      respelling: makeReal(seconds),
      overtime,
    };
  }
  if (/^(?:[?-]+|none|no(?: time)? limit|unlimited|unknown|无限制|無制限)$/i.test(text))
    return { meaning: 'no time limit is given', form: 'dialect' };
  return /\d|quick|blitz|fast|rapid|lightning|hayago|hour|minute|byo|早碁|快棋/i.test(text)
    ? { meaning: 'a time control in words', form: 'dialect' }
    : undefined;
}

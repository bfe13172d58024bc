import type { InfoReading } from './reading';

const MONTHS = 'January February March April May June July August September October November December'.split(' ');
const MONTH_NAME = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b/i;
const DAY_MS = 86_400_000;

/** A year, a month of it, or a day of that. */
type Day = number[];
/** Each date is `2016-03-09`, or `2016-03` or `2016` where no more is certain. */
type DateReading = InfoReading<string[]>;

function exists([year, month = 1, day = 1]: Day): boolean {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return (
    month >= 1 &&
    month <= 12 &&
    day >= 1 &&
    day <= (month === 2 ? (leap ? 29 : 28) : [4, 6, 9, 11].includes(month) ? 30 : 31)
  );
}

const inWords = ([year, month, day]: Day): string => [day, month && MONTHS[month - 1], year].filter(Boolean).join(' ');
const makeDay = (day: Day): string =>
  day.map((part, index) => String(part).padStart(index === 0 ? 4 : 2, '0')).join('-');

/** Each day after the first leaves out what it shares with the one before. */
function makeDays(days: Day[]): string {
  const shared = (day: Day, before: Day = []): number =>
    day.length === 1 || day.length !== before.length || day[0] !== before[0]
      ? 0
      : day.length === 3 && day[1] === before[1]
        ? 8
        : 5;
  return days.map((day, index) => makeDay(day).slice(shared(day, days[index - 1]))).join(',');
}

/** The text of DT. Nothing unless each date has the form that `readDate` gives, and is in the calendar. */
export function makeDates(dates: readonly string[]): string | undefined {
  const days = dates.map((date) => date.split('-').map(Number));
  return days.every(
    (day, index) => day.length <= 3 && exists(day) && /^[\d-]+$/.test(dates[index]) && makeDay(day) === dates[index],
  )
    ? makeDays(days)
    : undefined;
}

function readStandard(text: string): Day[] | undefined {
  const days: Day[] = [];
  for (const item of text.split(',')) {
    const before = days.at(-1) ?? [];
    const parts = item.split('-').map(Number);
    if (/^\d{4}(?:-\d\d){0,2}$/.test(item)) days.push(parts);
    else if (before.length < 2 || !/^\d\d(?:-\d\d)?$/.test(item)) return undefined;
    else days.push([...before.slice(0, parts.length === 2 ? 1 : -1), ...parts]);
  }
  return days;
}

function reading(days: Day[], form: InfoReading['form'], respelling?: string, lossy?: boolean): DateReading {
  const wrong = days.find((day) => !exists(day));
  if (wrong) return { meaning: `the calendar has no ${makeDay(wrong)}`, form: 'impossible' };
  const meaning =
    days.length > 3
      ? `${days.length} dates, from ${inWords(days[0])} to ${inWords(days[days.length - 1])}`
      : days.map(inWords).join(', ');
  return { value: days.map(makeDay), meaning, form, respelling, lossy };
}

/** `1929-12-16..31`. Play seldom went on every day of a long span, so only a short one is spelled out. */
function readSpan(first: Day, last: Day): DateReading {
  const ends = reading([first, last], 'dialect');
  if (ends.form === 'impossible') return ends;
  const [from, to] = [first, last].map((day) => Date.parse(makeDay(day)));
  const count = (to - from) / DAY_MS + 1;
  const days = Array.from({ length: count <= 31 ? count : 0 }, (_, index) =>
    new Date(from + index * DAY_MS).toISOString().slice(0, 10).split('-').map(Number),
  );
  return {
    value: (days.length > 0 ? days : [first, last]).map(makeDay),
    meaning: `${inWords(first)} to ${inWords(last)}`,
    form: 'dialect',
    respelling: makeDays(days) || undefined,
    lossy: true,
  };
}

function readYearFirst(text: string): DateReading | undefined {
  const match =
    /^(\d{4})\s*[-./年년]\s*(\d\d?)(?!\d)\s*(?:[-./月월]\s*(?:(\d\d?)(?!\d)\s*[日일]?)?)?(.*)$/.exec(text) ??
    /^(\d{4})(\d\d)(\d\d)()$/.exec(text);
  if (!match) return undefined;
  // Databases write an unknown month or day as 00.
  const parts = [match[1], match[2], match[3]].map((part) => Number(part ?? 0));
  const day = parts.slice(0, parts.includes(0) ? Math.max(1, parts.indexOf(0)) : 3);
  const rest = match[4].trim();
  const span = /^(?:\.\.|~|to )\s*((?:\d{4}-)?(?:\d\d?-)?\d\d?)$/.exec(rest)?.[1].split('-').map(Number);
  if (span && day.length === 3) return readSpan(day, [...day.slice(0, 3 - span.length), ...span]);
  const timeOfDay = /^T?\d\d?[: ]\d\d/.test(rest);
  if (rest === '' || timeOfDay) return reading([day], 'dialect', makeDay(day), timeOfDay);
  const vague = reading([day], 'dialect');
  return vague.form === 'impossible' ? vague : { ...vague, meaning: `around ${vague.meaning}` };
}

function readYearLast(text: string): DateReading | undefined {
  const numeric = /^(\d\d?)[-./](\d\d?)[-./](\d{4})$/.exec(text);
  if (numeric) {
    const [a, b, year] = numeric.slice(1).map(Number);
    const [day, other] = [
      [year, b, a],
      [year, a, b],
    ].filter(exists);
    if (other && a !== b)
      return { value: [makeDay([year])], meaning: `${inWords(day)} or ${inWords(other)}`, form: 'dialect' };
    return reading([day ?? [year, b, a]], 'dialect', day && makeDay(day));
  }
  const name = MONTH_NAME.exec(text);
  const numbers = text.match(/\d+/g) ?? [];
  const years = numbers.filter((number) => number.length === 4);
  const leftover = text.replace(MONTH_NAME, '').replace(/\d+(?:st|nd|rd|th)?|\b(?:and|of)\b|[\s,./&]/g, '');
  if (!name || years.length !== 1 || leftover !== '') return undefined;
  const month = [
    Number(years[0]),
    MONTHS.findIndex((each) => each.toLowerCase().startsWith(name[1].toLowerCase())) + 1,
  ];
  const days = numbers.filter((number) => number.length !== 4).map((number) => [...month, Number(number)]);
  return days.length > 0 ? reading(days, 'dialect', makeDays(days)) : reading([month], 'dialect', makeDay(month));
}

export function readDate(text: string): DateReading | undefined {
  if (/^(?:[?-]+|0000[-0]*|none|unknown|not played|n\/a)$/i.test(text))
    return { meaning: 'no date is known', form: 'dialect' };
  const [, from, to] = /^(\d{4})-(\d\d)$/.exec(text)?.map(Number) ?? [];
  if (to > 12 && to === (from + 1) % 100)
    return { value: [`${from}`, `${from + 1}`], meaning: `${from} to ${from + 1}`, form: 'dialect' };
  const standard = readStandard(text);
  if (standard && !text.includes('-00')) return reading(standard, 'standard');
  const tidied = text.replace(/\s*,\s*/g, ',').replace(/-$/, '');
  const spaced = text.includes('-00') ? undefined : readStandard(tidied);
  const exact = spaced ? reading(spaced, 'dialect', tidied) : (readYearFirst(text) ?? readYearLast(text));
  if (exact) return exact;
  const year = /(?<!\d)\d{3,4}(?!\d)/.exec(text);
  if (year) return { value: [makeDay([Number(year[0])])], meaning: `around ${Number(year[0])}`, form: 'dialect' };
  if ((MONTH_NAME.test(text) && /\b\d\d$/.test(text)) || /^\d\d?([-./])\d\d?\1\d\d$/.test(text))
    return { meaning: 'a date whose century is not given', form: 'dialect' };
  return undefined;
}

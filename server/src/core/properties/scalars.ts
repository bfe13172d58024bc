import type { Color } from '../games/game-type';

export const isNumber = (raw: string): boolean => /^[+-]?\d+$/.test(raw);
export const isReal = (raw: string): boolean => /^[+-]?\d+(?:\.\d+)?$/.test(raw);

function readLoosely(raw: string): number {
  const text = raw
    .normalize('NFKC')
    .replace(/^[;()]|[;()]$|[[\]]/g, '')
    .trim()
    .replace(/,(?=\d\d?$)/, '.')
    .replace('−', '-');
  return /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)$/.test(text) ? Number(text) : NaN;
}

// Each reader takes the standard form, and the slips that have only one meaning.

/** Reads ` 6.5`, `6,5`, `.5`, `5.`, `5;` and full-width digits too. `1,000` could be two things. */
export function readReal(raw: string): number | undefined {
  if (raw === '') return undefined;
  const value = isReal(raw) ? Number(raw) : readLoosely(raw);
  return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : undefined;
}

export function readNumber(raw: string): number | undefined {
  const value = readReal(raw);
  return Number.isInteger(value) ? value : undefined;
}

export function readColor(raw: string): Color | undefined {
  if (/^\s*(?:b|black|1)\s*$/i.test(raw)) return 'B';
  return /^\s*(?:w|white|2)\s*$/i.test(raw) ? 'W' : undefined;
}

/** Never in exponent form, which SGF lacks. */
export const makeReal = (value: number): string =>
  String(value).includes('e') ? value.toFixed(20).replace(/\.?0+$/, '') : String(value);

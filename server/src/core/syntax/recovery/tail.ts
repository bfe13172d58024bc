import { codeOf, type TraitsOf } from '../identifier';

const LAST_PROPERTY = /([A-Za-z]{1,12})[\t-\r ]*\[[^[\]]*$/;
const LONGEST_TAIL = 200;

/** The property that a text seems to end in, as `C[good;W[dp]` does. */
export interface Tail {
  /** Where a lost `]` would belong. */
  cut: number;
  /** The white space and punctuation from there to the identifier. */
  separator: string;
  identifier: string;
  traits: number;
}

/** How many more `(` than `)` the text has. */
export const openParens = (text: string): number => text.split('(').length - text.split(')').length;

export function tailOf(
  text: string,
  start: number,
  end: number,
  traitsOf: TraitsOf,
  isPrivate?: (identifier: string) => boolean,
): Tail | undefined {
  const from = Math.max(start, end - LONGEST_TAIL);
  const match = LAST_PROPERTY.exec(text.slice(from, end));
  if (!match) return undefined;
  const wordEnd = from + match.index + match[1].length;
  // The identifier is the longest end of the word that is one. An old long name needs a line or a node to itself.
  for (let at = from + match.index; at < wordEnd; at++) {
    const identifier = text.slice(at, wordEnd);
    if (!(/[\r\n;]/.test(text[at - 1]) ? /^[A-Z]/ : /^[A-Z]+$/).test(identifier)) continue;
    const traits = traitsOf(codeOf(identifier));
    if (!traits && !isPrivate?.(identifier)) continue;
    const cut = cutBefore(text, start, at);
    return { cut, separator: text.slice(cut, at), identifier, traits };
  }
  return undefined;
}

function cutBefore(text: string, start: number, identifier: number): number {
  let cut = identifier;
  while (cut > start && /[\t-\r ;()]/.test(text[cut - 1])) cut--;
  const separator = text.slice(cut, identifier);
  // A parenthesis is part of the prose if no node or variation follows it, or if it closes one of the prose.
  if (!separator.includes(';')) return cut + separator.trimEnd().length;
  const closers = /^[\s)]*/.exec(separator)?.[0] ?? '';
  let open = separator.includes('(') ? openParens(text.slice(start, cut)) : Infinity;
  let taken = 0;
  while (open-- > 0 && closers.includes(')', taken)) taken = closers.indexOf(')', taken) + 1;
  return cut + taken;
}

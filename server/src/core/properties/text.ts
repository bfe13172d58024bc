import { Char } from '../syntax/characters';

const SPECIAL = /[\\\t-\r]/;
const NEEDS_ESCAPE = /[\]\\:]/;
const ESCAPE_OR_SPACE = /\\?(?:\r\n|\n\r|[\t-\r])|\\[^]?/g;

export interface TextOptions {
  /** Leaves backslashes in place; line breaks are still processed. */
  keepEscapes?: boolean;
}

/** Text keeps its hard line breaks, as `\n`; SimpleText turns them into spaces. */
export function readText(raw: string, type: 'text' | 'simpletext', { keepEscapes }: TextOptions = {}): string {
  if (!SPECIAL.test(raw)) return raw;
  return raw.replace(ESCAPE_OR_SPACE, (match) => {
    const escaped = match[0] === '\\';
    const char = escaped ? match.slice(1) : match;
    if (char[0] === '\n' || char[0] === '\r') return escaped ? '' : type === 'text' ? '\n' : ' ';
    if (char === '\t' || char === '\v' || char === '\f') return ' ';
    return keepEscapes ? match : char;
  });
}

/** The raw form of a text. Colons need escaping only in a half of a composed value. */
export const makeText = (text: string, composed = false): string =>
  NEEDS_ESCAPE.test(text) ? text.replace(composed ? /[\]\\:]/g : /[\]\\]/g, '\\$&') : text;

/** The halves around the first unescaped colon. */
export function splitComposed(raw: string): [string, string] | undefined {
  for (let at = 0; at < raw.length; at++) {
    const char = raw.charCodeAt(at);
    if (char === Char.Backslash) at++;
    else if (char === Char.Colon) return [raw.slice(0, at), raw.slice(at + 1)];
  }
  return undefined;
}

/** A piece of a file, made short, single-line and harmless enough to stand in a message. */
export function quote(text: string, limit = 30): string {
  const shown = text.length > limit ? `${[...text.slice(0, limit + 1)].slice(0, -1).join('')}…` : text;
  return `"${shown.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\p{Cf}\p{Z}]/gu, (char) => (char === ' ' ? char : `<U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`))}"`;
}

/** The first characters of a text, as a copy: a slice would keep this version of the whole file in memory. */
export const shortCopy = (text: string, length = 80): string =>
  [...text.slice(0, length * 2)].slice(0, length).join('');

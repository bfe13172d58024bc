import { iconv } from './iconv';
import { type Charset, GBK, UTF8 } from './names';

export const NON_ASCII = /[^\0-\x7f]/;
export const NON_ASCII_RUNS = /[^\0-\x7f]+/g;
/** Bytes that are letters or punctuation in most charsets, but not in ISO-8859-1. */
export const CONTROL_CODE = /[\x80-\x9f]/;
/** What invalid bytes decode to. */
export const REPLACEMENT = '\ufffd';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });
const strictUtf8 = new TextDecoder('utf-8', { ignoreBOM: true, fatal: true });

/** A byte order mark is a character like any other to these functions. */
export const decode = (bytes: Uint8Array, charset: Charset): string =>
  charset === UTF8 ? utf8.decode(bytes) : iconv().decode(bytes, charset.codec, { stripBOM: false });

/** The legacy characters of GBK are all of GB18030, which other programs would not read under that name. */
export const encode = (text: string, charset: Charset): Uint8Array =>
  charset === UTF8
    ? new TextEncoder().encode(text)
    : iconv().encode(text, charset.codec, { encodeLegacyChars: charset !== GBK });

/** Whether a replacement character in `text` stands for invalid bytes, and was not written so. */
export function hasInvalidBytes(bytes: Uint8Array, charset: Charset, text: string): boolean {
  if (!text.includes(REPLACEMENT)) return false;
  try {
    if (charset === UTF8) strictUtf8.decode(bytes);
    else iconv().decode(bytes, charset.codec, { fatal: true });
    return false;
  } catch {
    return true;
  }
}

/** The different characters of a text that a charset cannot hold. Some become look-alikes, so each is read back. */
export function lackingCharacters(text: string, charset: Charset): string[] {
  if (charset.kind === 'unicode') return [];
  const survives = (part: string): boolean => decode(encode(part, charset), charset) === part;
  const others = text.match(NON_ASCII_RUNS)?.join('');
  return !others || survives(others) ? [] : [...new Set(others)].filter((char) => !survives(char));
}

export function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  if (a.length !== b.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

export function joinBytes(parts: readonly Uint8Array[]): Uint8Array {
  const joined = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    joined.set(part, at);
    at += part.length;
  }
  return joined;
}

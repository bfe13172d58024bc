import { isDigit, isLetter, isLower, isUpper } from './characters';

/**
 * An identifier of one or two capitals, packed into a number below `CODE_LIMIT` so that it needs no string and can
 * index a table. Every other identifier has the code `OTHER_CODE`.
 */
export type Code = number;
export const OTHER_CODE = 0;
export const CODE_LIMIT = 1024;

/** What the parser is told of a property, so that it can notice slips and recover from them. An unknown one has no traits. */
export const enum Trait {
  Known = 1,
  /** Its values never hold a bracket, unlike text. */
  Short = 2,
  List = 4,
  Move = 8,
  Root = 16,
  GameInfo = 32,
}
export type TraitsOf = (code: Code) => number;

export function identifierEnd(text: string, start: number): number {
  let at = start;
  while (at < text.length && (isLetter(text.charCodeAt(at)) || isDigit(text.charCodeAt(at)))) at++;
  return at;
}

/** Older formats pad identifiers with lower case (`AddBlack`). One with no capital at all (`b`) was mistyped. */
export const canonicalIdentifier = (written: string): string =>
  /[A-Z]/.test(written) ? written.replace(/[a-z]/g, '') : written.toUpperCase();

/** The code of an identifier of one capital. */
export const codeOfLetter = (char: number): Code => (isUpper(char) ? char - 64 : OTHER_CODE);

export function codeAt(text: string, start: number, end: number): Code {
  let code = 0;
  for (let at = start; at < end; at++) {
    const char = text.charCodeAt(at);
    if (isLower(char)) return codeOf(canonicalIdentifier(text.slice(start, end)));
    code = isUpper(char) && code < 32 ? code * 32 + codeOfLetter(char) : CODE_LIMIT;
  }
  return code < CODE_LIMIT ? code : OTHER_CODE;
}

export const codeOf = (identifier: string): Code => codeAt(identifier, 0, identifier.length);

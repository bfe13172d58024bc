export const enum Char {
  LineFeed = 10,
  Return = 13,
  OpenParen = 40,
  CloseParen = 41,
  Colon = 58,
  Semicolon = 59,
  OpenBracket = 91,
  Backslash = 92,
  CloseBracket = 93,
}

export const isUpper = (char: number): boolean => char >= 65 && char <= 90;
export const isLower = (char: number): boolean => char >= 97 && char <= 122;
export const isLetter = (char: number): boolean => isLower(char | 32);
export const isDigit = (char: number): boolean => char >= 48 && char <= 57;
export const isSpace = (char: number): boolean => char === 32 || (char >= 9 && char <= 13);

/** The first offset from `at` on that is not white space. */
export function skipSpace(text: string, at: number): number {
  while (at < text.length && isSpace(text.charCodeAt(at))) at++;
  return at;
}

/** The start of the white space that ends at `at`. */
export function skipSpaceBack(text: string, at: number, floor = 0): number {
  while (at > floor && isSpace(text.charCodeAt(at - 1))) at--;
  return at;
}

/** For a sticky or a global pattern, whose `lastIndex` is then the end of the match. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

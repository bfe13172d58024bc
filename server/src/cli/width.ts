import { eastAsianWidth } from 'get-east-asian-width';

/** Accents, joiners, and the vowels and finals of Hangul that is spelled letter by letter. */
const ZERO_WIDTH = /[\p{Mn}\p{Me}\p{Cf}\u1160-\u11ff]/u;
const widthOfCharacter = (char: string): number =>
  char < '\u0300' ? 1 : ZERO_WIDTH.test(char) ? 0 : eastAsianWidth(char.codePointAt(0) as number);

/** How many cells of a terminal a printable text takes. */
export function widthOf(text: string): number {
  let width = 0;
  for (const char of text) width += widthOfCharacter(char);
  return width;
}

/** Ends a text that takes more cells than this with an ellipsis. */
export function clip(text: string, most: number): string {
  if (widthOf(text) <= most) return text;
  let kept = '';
  let width = 0;
  for (const char of text) {
    if ((width += widthOfCharacter(char)) >= most) break;
    kept += char;
  }
  return `${kept}…`;
}

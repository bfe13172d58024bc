import { Char } from './characters';

/** Does an odd number of backslashes, none of them before `floor`, stand before this offset? */
export function isEscaped(text: string, at: number, floor: number): boolean {
  let run = at;
  while (run > floor && text.charCodeAt(run - 1) === Char.Backslash) run--;
  return (at - run) % 2 === 1;
}

/** The first `]` from `start` on that is not escaped, or the end of the text. */
export function closingBracket(text: string, start: number): number {
  let at = text.indexOf(']', start);
  while (at !== -1 && isEscaped(text, at, start)) at = text.indexOf(']', at + 1);
  return at === -1 ? text.length : at;
}

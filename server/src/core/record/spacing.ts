import { Char, skipSpace, skipSpaceBack } from '../syntax/characters';
import { type Edit, remove, type Span } from '../syntax/edit';
import type { Tree } from '../syntax/tree';

export const hasLineBreak = (text: string): boolean => /[\r\n]/.test(text);

/** How the lines of a text end. A break inside a value counts only if there is no other: servers paste chat in as it comes. */
export function lineBreakOf(text: string): string {
  let inValue = false;
  let at = 0;
  for (; at < text.length; at++) {
    const char = text.charCodeAt(at);
    if (!inValue && (char === Char.LineFeed || char === Char.Return)) break;
    if (inValue && char === Char.Backslash) at++;
    else inValue = inValue ? char !== Char.CloseBracket : char === Char.OpenBracket;
  }
  // CR CR LF is what a second conversion for Windows makes of CR LF.
  const found = /\r{0,2}\n|\r/.exec(at < text.length ? text.slice(at, at + 3) : text)?.[0] ?? '\n';
  return found.slice(-2);
}

/** Games that were joined into one file may differ. A game with no line break follows the start of its file. */
export function lineBreakOfGame(tree: Tree): string {
  const own = tree.slice(tree);
  return lineBreakOf(hasLineBreak(own) ? own : tree.text.slice(0, 1000));
}

/** The line break and indentation before the offset; empty unless it starts a line. */
export function lineStartBefore(text: string, at: number): string {
  const start = skipSpaceBack(text, at);
  return start === at ? '' : (/(?:\r\n?|\n)[ \t]*$/.exec(text.slice(start, at))?.[0] ?? '');
}

/** Removes tokens with the white space on one side of them, so that no blank line or double space is left. */
export function removeTidily(text: string, { start, end }: Span): Edit {
  const before = skipSpaceBack(text, start);
  const after = skipSpace(text, end);
  const leads = hasLineBreak(text.slice(before, start)) || (before === start && text[start - 1] === ';');
  const lineGoesOn = after < text.length && text[after] !== ')' && !hasLineBreak(text.slice(end, after));
  return remove(leads && lineGoesOn ? { start, end: after } : { start: before, end });
}

/** The spans must be in file order. Neighbours go in one edit, so that no two edits claim the same white space. */
export function removeAllTidily(text: string, spans: Iterable<Span>): Edit[] {
  const runs: Span[] = [];
  for (const { start, end } of spans) {
    const run = runs.at(-1);
    if (run && skipSpace(text, run.end) === start) run.end = end;
    else runs.push({ start, end });
  }
  return runs.map((run) => removeTidily(text, run));
}

import { findGameStart } from '../syntax/boundaries';
import type { Span } from '../syntax/edit';
import { canonicalIdentifier } from '../syntax/identifier';
import { isEscaped } from '../syntax/value-scanner';
import { ASCII, type Charset, findCharset, isWide } from './names';

/** What may follow the end of a value. */
const GOES_ON = String.raw`[\s;()]*(?:(?:[A-Za-z]\w*\s*)?\[|$)`;
const AFTER_VALUE = new RegExp(String.raw`${GOES_ON}|\s*\)+[ \t]*[\r\n]`, 'y');
const ROOT_START = /[\s(]*;?/y;
const VALUE_START = /([^[;()]*)\[/y;
const STRUCTURE = /[[()]/g;
const ANY_DECLARATION = /C[a-z]*A[a-z]*\s*\[([^\]]{1,40})\]/g;
const SECOND_HALF = String.raw`(?:\\|\](?!${AFTER_VALUE.source}))`;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** After a byte above 127, `\` and `]` may be the second half of a character, so what follows decides. */
function valueEnd(view: string, start: number): number {
  for (let at = view.indexOf(']', start); at !== -1; at = view.indexOf(']', at + 1)) {
    const escaped = isEscaped(view, at, start);
    const doubtful = view.charCodeAt(view[at - 1] === '\\' ? at - 2 : at - 1) > 127;
    if (doubtful ? matchAt(AFTER_VALUE, view, at + 1) : !escaped) return at;
  }
  return view.length;
}

/** The CA of the root that starts here. */
function declarationAt(view: string, rootStart: number): string | undefined {
  matchAt(ROOT_START, view, rootStart);
  let identifier = '';
  for (let at = ROOT_START.lastIndex, next; (next = matchAt(VALUE_START, view, at));) {
    const start = VALUE_START.lastIndex;
    const end = valueEnd(view, start);
    // Stray text may stand before an identifier.
    const written = next[1]
      .trimEnd()
      .split(/[^A-Za-z]/)
      .pop();
    if (written) identifier = canonicalIdentifier(written);
    const value = identifier === 'CA' && view.slice(start, end).trim();
    if (value) return value;
    at = end + 1;
  }
  return undefined;
}

/** The charset that a CA gives to bytes with no byte order mark. ASCII and UTF-16 cannot be true of any that need one. */
export function usableCharset(label: string | undefined): Charset | undefined {
  const charset = label === undefined ? undefined : findCharset(label);
  return charset && charset !== ASCII && !isWide(charset) ? charset : undefined;
}

/** That of the first game. A `view` is a file in any charset that leaves ASCII bytes as they are. */
export const declaredCharset = (view: string): Charset | undefined =>
  usableCharset(declarationAt(view, findGameStart(view, 0)));

/** Whether anything that looks like a CA names another charset. It spares most files the search for their games. */
export function namesOtherCharset(view: string, charset: Charset | undefined): boolean {
  const labels = new Set(Array.from(view.matchAll(ANY_DECLARATION), (match) => match[1].trim()));
  return [...labels].some((label) => (usableCharset(label) ?? charset) !== charset);
}

function gameEnd(view: string, start: number): number {
  let depth = view[start] === '(' ? 0 : 1;
  for (let at = start, next; (next = matchAt(STRUCTURE, view, at));) {
    at = next[0] === '[' ? valueEnd(view, next.index + 1) + 1 : next.index + 1;
    if (next[0] === '(') depth++;
    else if (next[0] === ')' && --depth === 0) return at;
  }
  return view.length;
}

/** Games in a row that declare the same charset, or none. */
export interface Section extends Span {
  declared: Charset | undefined;
}

/** Cuts all of a view into sections. Text between games goes with the game before it. */
export function sectionsOf(view: string): Section[] {
  const sections: Section[] = [{ start: 0, end: view.length, declared: declaredCharset(view) }];
  if (!namesOtherCharset(view, sections[0].declared)) return sections;
  for (let start = findGameStart(view, 0); start < view.length; start = findGameStart(view, gameEnd(view, start))) {
    const declared = usableCharset(declarationAt(view, start));
    const last = sections[sections.length - 1];
    if (declared === last.declared) continue;
    last.end = start;
    sections.push({ start, end: view.length, declared });
  }
  return sections;
}

/** Whether a backslash or a bracket after one of these characters could, in another charset, be half of a character. */
export const hasDoubtfulSyntax = (text: string, after: RegExp): boolean =>
  new RegExp(after.source + SECOND_HALF).test(text);

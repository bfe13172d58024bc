import { findGameStart } from '../syntax/boundaries';
import { canonicalIdentifier } from '../syntax/identifier';
import { isEscaped } from '../syntax/value-scanner';

/** What may follow the end of a value. */
const GOES_ON = String.raw`[\s;()]*(?:(?:[A-Za-z]\w*\s*)?\[|$)`;
const AFTER_VALUE = new RegExp(String.raw`${GOES_ON}|\s*\)+[ \t]*[\r\n]`, 'y');
const ROOT_START = /[\s(]*;?/y;
const VALUE_START = /([^[;()]*)\[/y;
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

/** The CA of the first root. `view` is the file in any charset that leaves ASCII bytes as they are. */
export function firstDeclaration(view: string): string | undefined {
  matchAt(ROOT_START, view, findGameStart(view, 0));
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

/** Whether a backslash or a bracket after one of these characters could, in another charset, be half of a character. */
export const hasDoubtfulSyntax = (text: string, after: RegExp): boolean =>
  new RegExp(after.source + SECOND_HALF).test(text);

import type { TreeBuilder } from '../builder';
import { applyEdits, replace, type Span } from '../edit';
import type { Fault } from '../fault';

// Git marks a conflict with lines of `<<<<<<<`, then perhaps `|||||||`, then `=======` and `>>>>>>>`. They can stand
// anywhere, even in a comment. So the game is read from a copy of the text in which all but the first side is blank.

const MARKER = /(?<=^\ufeff?)(?:[<|>]{7}(?: .*)?|={7})$/gm;

interface Conflict {
  /** The line of `<<<<<<<`, unless someone has deleted it. */
  opener?: Span;
  /** From the end of the first side through the line of `>>>>>>>`. */
  rest: Span;
}

const mayHaveConflict = (text: string): boolean =>
  text.includes('<<<<<<<') || text.includes('|||||||') || text.includes('=======');

function findConflicts(text: string): Conflict[] {
  const conflicts: Conflict[] = [];
  let opener: Span | undefined;
  let restStart: number | undefined;
  for (const { 0: line, index: start } of text.matchAll(MARKER)) {
    const end = start + line.length;
    if (line[0] === '|' || line[0] === '=') restStart ??= start;
    else {
      if (line[0] === '>' && restStart !== undefined) conflicts.push({ opener, rest: { start: restStart, end } });
      opener = line[0] === '<' ? { start, end } : undefined;
      restStart = undefined;
    }
  }
  return conflicts;
}

/** Each game of a collection would otherwise search and copy the whole text again. */
let latest: { text: string; conflicts: Conflict[]; firstSides: string } | undefined;

function resolve(text: string): NonNullable<typeof latest> {
  if (latest?.text === text) return latest;
  const conflicts = findConflicts(text);
  const hidden = conflicts.flatMap(({ opener, rest }) => (opener ? [opener, rest] : [rest]));
  const blanks = hidden.map((span) => replace(span, ' '.repeat(span.end - span.start)));
  return (latest = { text, conflicts, firstSides: applyEdits(text, blanks) });
}

/**
 * Reads the game again if it has a conflict. The conflicts are then its only faults: the repair of any other could
 * join the two sides.
 */
export function withFirstSides(built: TreeBuilder, build: (text: string) => TreeBuilder): TreeBuilder {
  const { text, start } = built;
  if (!mayHaveConflict(text.slice(start, built.end))) return built;
  // A marker anywhere later could complete a conflict, or undo one.
  built.reach = text.length;
  const { conflicts, firstSides } = resolve(text);
  const ahead = conflicts.filter(({ rest }) => rest.start >= start);
  const startOf = ({ opener, rest }: Conflict): number => (opener && opener.start >= start ? opener : rest).start;
  if (ahead.length === 0 || startOf(ahead[0]) >= built.end) return built;

  const first = build(firstSides);
  // A conflict that opens between two games belongs to the second.
  const gameEnd = first.nodeCount > 0 ? first.peek().variationSpan(0).end : text.length;
  const next = ahead.find((each) => startOf(each) >= gameEnd && first.end < each.rest.start);
  if (next) first.end = Math.min(first.end, startOf(next));
  const faults = ahead
    .map(startOf)
    .filter((at) => at < first.end)
    .map((at): Fault => ({ kind: 'merge-conflict', start: at, end: at + 7, repair: [], guess: true }));
  if (faults.length > 0) first.faults = faults;
  first.text = text;
  first.reach = text.length;
  return first;
}

import type { TreeBuilder } from '../builder';
import { applyEdits, type Edit, replace, type Span } from '../edit';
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

/** The conflicts of a text, by the offsets of both their spans, and the text with those spans blank. */
interface Resolved {
  text: string;
  conflicts: Map<number, Conflict>;
  firstSides: string;
}

/** Each game of a collection would otherwise search and copy the whole text again. */
let latest: Resolved | undefined;

function resolve(text: string): Resolved {
  if (latest?.text === text) return latest;
  const conflicts = new Map<number, Conflict>();
  const blanks: Edit[] = [];
  let opener: Span | undefined;
  let restStart: number | undefined;
  for (const { 0: line, index: start } of text.matchAll(MARKER)) {
    if (line[0] === '|' || line[0] === '=') {
      restStart ??= start;
      continue;
    }
    if (line[0] === '>' && restStart !== undefined) {
      const rest = { start: restStart, end: start + line.length };
      const conflict = { opener, rest };
      for (const span of opener ? [opener, rest] : [rest]) {
        conflicts.set(span.start, conflict);
        blanks.push(replace(span, ' '.repeat(span.end - span.start)));
      }
    }
    opener = line[0] === '<' ? { start, end: start + line.length } : undefined;
    restStart = undefined;
  }
  return (latest = { text, conflicts, firstSides: applyEdits(text, blanks) });
}

/** Reads the game again if it has a conflict. That is then its only fault, as any repair could join the two sides. */
export function withFirstSides(built: TreeBuilder, build: (text: string) => TreeBuilder): TreeBuilder {
  const { text, start } = built;
  const own = text.slice(start, built.end);
  if (!own.includes('<<<<<<<') && !own.includes('|||||||') && !own.includes('=======')) return built;
  const { conflicts, firstSides } = resolve(text);
  const game = conflicts.size > 0 ? build(firstSides) : built;
  const gameEnd = game.nodeCount > 0 ? game.peek().variationSpan(0).end : text.length;
  const faults = new Map<Conflict, Fault>();
  for (const { index } of text.slice(start, game.end).matchAll(MARKER)) {
    const at = start + index;
    const conflict = conflicts.get(at);
    if (!conflict || faults.has(conflict)) continue;
    // A conflict that opens between two games, and holds the second, belongs to that one.
    if (at >= gameEnd && game.end < conflict.rest.start) game.end = at;
    else faults.set(conflict, { kind: 'merge-conflict', start: at, end: at + 7, repair: [], guess: true });
  }
  game.faults = faults.size > 0 ? [...faults.values()] : game.faults.filter(({ end }) => end <= game.end);
  game.text = text;
  // A marker anywhere later could complete a conflict, or undo one.
  game.reach = text.length;
  return game;
}

import { groupBy } from './pairing';

const LINE_END = /\r\n?|\n/g;
const UNPAIRED = -1;

/** VS Code gives a text either LF or CRLF throughout. */
export const hasMixedLineEnds = (text: string): boolean =>
  /\r(?!\n)/.test(text) || (text.includes('\r\n') && /(?<!\r)\n/.test(text));

export const withLineFeeds = (text: string): string => text.replace(LINE_END, '\n');

/**
 * For each edited line, the index of the original one (Heckel's method, which takes linear time). The two ends of the
 * text, and lines that occur as often as before, pair up, and each pair spreads to equal neighbours.
 */
function pairLines(original: string[], edited: string[]): Int32Array {
  const sources = new Int32Array(edited.length).fill(UNPAIRED);
  const taken = new Uint8Array(original.length);
  const spread = (line: number, source: number, step: number): void => {
    for (; sources[line] === UNPAIRED && !taken[source] && edited[line] === original[source]; line += step) {
      sources[line] = source;
      taken[source] = 1;
      source += step;
    }
  };
  spread(0, 0, 1);
  spread(edited.length - 1, original.length - 1, -1);
  const before = groupBy(original.keys(), (line) => original[line]);
  const after = groupBy(edited.keys(), (line) => edited[line]);
  // Lines that occur once are the surest, so they go first.
  for (const isUniqueOnly of [true, false]) {
    for (const [text, lines] of after) {
      const matches = before.get(text);
      if (matches?.length !== lines.length || (isUniqueOnly && lines.length > 1)) continue;
      lines.forEach((line, index) => {
        spread(line, matches[index], 1);
        if (sources[line] === matches[index]) spread(line - 1, matches[index] - 1, -1);
      });
    }
  }
  return sources;
}

/**
 * Gives each line of a text from VS Code the end that it had in the original. A changed line gets the end of the line
 * that it replaces, and a new one that of the line above.
 */
export function restoreLineEnds(edited: string, original: string): string {
  if (!hasMixedLineEnds(original)) return edited;
  const ends = original.match(LINE_END) as string[];
  const lines = edited.split(LINE_END);
  const sources = pairLines(original.split(LINE_END), lines);
  const kept = new Set(sources);
  let source = UNPAIRED;
  let end = '';
  const ended = lines.map((line, index) => {
    if (sources[index] !== UNPAIRED) source = sources[index];
    else if (!kept.has(source + 1)) source++;
    if (index === lines.length - 1) return line;
    const own = ends[Math.min(Math.max(source, 0), ends.length - 1)];
    // A CR and then an empty line's LF would read as one line end.
    end = end === '\r' && line === '' && own === '\n' ? '\r' : own;
    return line + end;
  });
  return ended.join('');
}

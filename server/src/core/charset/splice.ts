import { decode, encode, joinBytes, NON_ASCII_RUNS } from './codec';
import { iconv } from './iconv';
import type { Charset } from './names';

/** A stretch of characters outside ASCII. */
export interface Run {
  start: number;
  text: string;
  /** What the file had for it, if it is a stretch of the file that edits have left alone. */
  bytes?: Uint8Array;
}

/** How many characters before and after a run tell it from its look-alikes, tried in this order. */
const CONTEXTS = [
  [24, 24],
  [24, 0],
  [0, 24],
  [3, 0],
  [0, 0],
];

const runsOf = (text: string): Run[] =>
  Array.from(text.matchAll(NON_ASCII_RUNS), (match) => ({ start: match.index, text: match[0] }));

/** A run's bytes end at a copy of the ASCII character after it; earlier copies are second halves of characters. */
function runsWithBytes(text: string, bytes: Uint8Array, charset: Charset): Run[] {
  const runs = runsOf(text);
  let shift = 0;
  for (const run of runs) {
    const after = run.start + run.text.length;
    const decoder = iconv().getDecoder(charset.codec, { stripBOM: false });
    let end = run.start + shift;
    for (let length = 0; length <= run.text.length && end < bytes.length;) {
      const stop = bytes.indexOf(text.charCodeAt(after), end) + 1 || bytes.length;
      length += decoder.write(bytes.subarray(end, stop)).length;
      end = stop;
    }
    if (after < text.length) end--;
    run.bytes = bytes.subarray(run.start + shift, end);
    shift = end - after;
  }
  return runs;
}

function groupRuns(runs: Iterable<Run>, text: string, [before, after]: number[]): Map<string, Run[]> {
  const groups = new Map<string, Run[]>();
  for (const run of runs) {
    const end = run.start + run.text.length;
    // Decoders differ in how many replacement characters they give.
    const key = [text.slice(Math.max(run.start - before, 0), run.start), run.text, text.slice(end, end + after)]
      .join('\0')
      .replace(/\ufffd+/g, '\ufffd');
    const group = groups.get(key);
    if (group) group.push(run);
    else groups.set(key, [run]);
  }
  return groups;
}

/**
 * The runs of an edited text, each with the bytes that it was read from. Different bytes can read alike, as invalid
 * ones do, so runs pair up only where as many have the same surroundings before the edits as after.
 */
export function traceRuns(edited: string, bytes: Uint8Array, readAs: Charset): Run[] {
  const original = decode(bytes, readAs);
  const runs = runsOf(edited);
  const sources = new Set(runsWithBytes(original, bytes, readAs));
  // Some invalid sequences hide where they end.
  if (decode(splice(original, [...sources], readAs), readAs) !== original) return runs;
  const untraced = new Set(runs);
  for (const context of CONTEXTS) {
    const groups = groupRuns(sources, original, context);
    for (const [key, group] of groupRuns(untraced, edited, context)) {
      const matches = groups.get(key);
      if (matches?.length !== group.length) continue;
      group.forEach((run, index) => {
        run.bytes = matches[index].bytes;
        sources.delete(matches[index]);
        untraced.delete(run);
      });
    }
  }
  return runs;
}

/** Encodes a text, but writes each traced run as the bytes that it came from. */
export function splice(text: string, runs: readonly Run[], charset: Charset): Uint8Array {
  const parts: Uint8Array[] = [];
  let copied = 0;
  for (const run of runs) {
    if (!run.bytes) continue;
    parts.push(encode(text.slice(copied, run.start), charset), run.bytes);
    copied = run.start + run.text.length;
  }
  return joinBytes([...parts, encode(text.slice(copied), charset)]);
}

/** The characters that `splice` has to encode anew. */
export const untracedText = (runs: readonly Run[]): string => runs.map((run) => (run.bytes ? '' : run.text)).join('');

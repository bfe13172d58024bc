/** How many characters before and after an occurrence tell it from its look-alikes, tried in this order. */
const CONTEXTS = [
  [24, 24],
  [24, 0],
  [0, 24],
  [3, 0],
  [0, 3],
  [0, 0],
];

/** One character of a text. */
export interface Occurrence {
  at: number;
  char: string;
}

export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const withoutSpace = (text: string): string => text.replace(/[\t-\r ]+/g, '');

/**
 * Finds the occurrences of an edited text that were in the original. Occurrences pair up, in order, where as many have the same
 * character and surroundings after the edits as before.
 */
export function pairOccurrences<Source extends Occurrence>(
  original: string,
  sources: Source[],
  edited: string,
  occurrences: Occurrence[],
): Map<Occurrence, Source> {
  // Formatting changes the surroundings of every value, so that one could pass for another. But it keeps their order.
  if (
    occurrences.length > 0 &&
    occurrences.length === sources.length &&
    withoutSpace(original) === withoutSpace(edited)
  )
    return new Map(occurrences.map((occurrence, index) => [occurrence, sources[index]]));
  const pairs = new Map<Occurrence, Source>();
  const freeSources = new Set(sources);
  const freeOccurrences = new Set(occurrences);
  for (const [before, after] of CONTEXTS) {
    const surroundingsIn =
      (text: string) =>
      ({ at, char }: Occurrence): string =>
        char + text.slice(Math.max(at - before, 0), at + char.length + after);
    const groups = groupBy(freeSources, surroundingsIn(original));
    for (const [key, group] of groupBy(freeOccurrences, surroundingsIn(edited))) {
      const matches = groups.get(key);
      if (matches?.length !== group.length) continue;
      group.forEach((occurrence, index) => {
        pairs.set(occurrence, matches[index]);
        freeSources.delete(matches[index]);
        freeOccurrences.delete(occurrence);
      });
    }
  }
  return pairs;
}

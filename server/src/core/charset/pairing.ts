/** How many characters before and after a place tell it from its look-alikes, tried in this order. */
const CONTEXTS = [
  [24, 24],
  [24, 0],
  [0, 24],
  [3, 0],
  [0, 3],
  [0, 0],
];

/** One character of a text. */
export interface Place {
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

/**
 * Finds the places of an edited text that were in the original. Places pair up, in order, where as many have the same
 * character and surroundings after the edits as before.
 */
export function pairPlaces<Source extends Place>(
  original: string,
  sources: Source[],
  edited: string,
  places: Place[],
): Map<Place, Source> {
  const pairs = new Map<Place, Source>();
  const freeSources = new Set(sources);
  const freePlaces = new Set(places);
  for (const [before, after] of CONTEXTS) {
    const surroundingsIn =
      (text: string) =>
      ({ at, char }: Place): string =>
        char + text.slice(Math.max(at - before, 0), at + char.length + after);
    const groups = groupBy(freeSources, surroundingsIn(original));
    for (const [key, group] of groupBy(freePlaces, surroundingsIn(edited))) {
      const matches = groups.get(key);
      if (matches?.length !== group.length) continue;
      group.forEach((place, index) => {
        pairs.set(place, matches[index]);
        freeSources.delete(matches[index]);
        freePlaces.delete(place);
      });
    }
  }
  return pairs;
}

/** A whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

/** Seeded, so that a position always gets the same answer. */
export function randomNumbers(): Random {
  let state = 1;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return ((state >>> 16) * below) >>> 16;
  };
}

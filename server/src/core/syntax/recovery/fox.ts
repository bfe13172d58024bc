import { matchesAt } from '../characters';
import { type Edit, replace } from '../edit';
import type { Reading } from './reading';

// The Fox server writes a line break as the characters `\r\n`. In standard SGF those mean "rn" in a text, and are
// illegal elsewhere. So one of them outside the values is what marks such a game.

const BETWEEN_VALUES = /(?:\\r\\n)+/y;
/** Other escapes are matched too, so that `\\n` is not taken for a line break. */
const ESCAPE = /(\\r\\n|\\[rn])|\\[^]/g;

export const withRealLineBreaks = (written: string): string =>
  written.replace(ESCAPE, (escape, spelled) => (spelled ? '\n' : escape));

/** Reads them as white space. They are one fault, whose repair makes them all real. */
export class SpelledLineBreaks {
  private readonly repair: Edit[] = [];

  constructor(private readonly reading: Reading) {}

  skip(start: number): number | undefined {
    const { reading, repair } = this;
    if (!matchesAt(BETWEEN_VALUES, reading.text, start)) return undefined;
    const end = BETWEEN_VALUES.lastIndex;
    if (repair.length === 0) reading.report('spelled-line-break', start, end, repair);
    reading.builder.spellsLineBreaks = true;
    reading.dependOn(start);
    repair.push(replace({ start, end }, withRealLineBreaks(reading.text.slice(start, end))));
    return end;
  }

  /** Adds those in the values, and any just after the game. Returns the offset after them. */
  finish(gameEnd: number): number {
    const tree = this.reading.builder.peek();
    for (let value = 0; value < tree.valueCount; value++) {
      const start = tree.valueStart(value);
      for (const { 1: spelled, index } of tree.slice(tree.valueSpan(value)).matchAll(ESCAPE))
        if (spelled) this.repair.push(replace({ start: start + index, end: start + index + spelled.length }, '\n'));
    }
    return this.skip(gameEnd) ?? gameEnd;
  }
}

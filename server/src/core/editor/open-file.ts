import { type GameRecord, parseRecord, reparseRecord } from '../record/game-record';
import { skipSpace } from '../syntax/characters';
import type { Span } from '../syntax/edit';
import type { Earlier } from '../syntax/reparse';
import { type NodeId, NONE, ROOT, type Tree } from '../syntax/tree';

/**
 * Computes something about one game, to be kept until that game's text changes. The result must not hold the record,
 * and any offsets in it must be relative to `record.tree.start`: edits to other games move this one.
 */
export type Derivation<T> = (record: GameRecord) => T;

interface Entry extends Span {
  reach: number;
  results: Map<Derivation<unknown>, unknown>;
}

export interface LocatedNode {
  /** Which game of the file, from 0. */
  index: number;
  record: GameRecord;
  /** `NONE` only if the file has no game. */
  node: NodeId;
}

/** A game this long is worth keeping parsed; shorter ones parse in well under a millisecond. */
const isLong = ({ start, end }: Tree): boolean => end - start >= 20_000;

/** One open file. It finds its games only as far as someone asks, and after an edit rereads only those that changed. */
export class OpenFile {
  /** The games from the start of the text, with no gap. */
  private known: Entry[] = [];
  /** The games that follow an edit, last first. One moves back to `known`, unparsed, when a game there ends at its start. */
  private displaced: Entry[] = [];
  /** Parsed games of the present text: the long ones, and the latest that was asked for. */
  private parsed = new Map<number, GameRecord>();
  private latestShort = NONE;
  /** The long game that is being edited, as it was last parsed. */
  private edited: Earlier | undefined;

  constructor(private current: string) {}

  get text(): string {
    return this.current;
  }

  /** Takes the text that results from replacing `start` to `end` of the present one. */
  update(text: string, start: number, end: number): void {
    const shift = text.length - this.current.length;
    const firstTouched = this.known.findIndex((entry) => entry.reach >= start);
    // A game ends where the next one starts, so it depends on that one's first characters too.
    const kept = Math.max(0, (firstTouched === -1 ? this.known.length : firstTouched) - 1);
    const later = [...this.displaced, ...this.known.splice(kept).reverse()];
    this.displaced = later.filter((entry) => entry.start > end);
    for (const entry of this.displaced) {
      entry.start += shift;
      entry.end += shift;
      entry.reach += shift;
    }
    this.noteEdit(start, end);
    this.current = text;
    this.parsed.clear();
    this.latestShort = NONE;
  }

  /** At least 1: a text with no game counts as one game with no nodes. */
  get gameCount(): number {
    while (this.findNextGame());
    return this.known.length;
  }

  has(index: number): boolean {
    while (index >= this.known.length && this.findNextGame());
    return index >= 0 && index < this.known.length;
  }

  /** The game with the text around it; the games' spans cover the file. */
  span(index: number): Span {
    const { start, end } = this.entry(index);
    return { start, end };
  }

  /** The game whose span holds the offset. */
  indexAt(offset: number): number {
    while ((this.known.at(-1)?.end ?? 0) <= offset && this.findNextGame());
    let low = 0;
    for (let high = this.known.length - 1; low < high;) {
      const middle = (low + high) >>> 1;
      if (this.known[middle].end <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The record stays valid, for the text that it was parsed from, for as long as the caller holds it. */
  record(index: number): GameRecord {
    const { start } = this.entry(index);
    return this.parsed.get(index) ?? this.parse(index, start);
  }

  /** The node that a cursor at this offset stands for. */
  locate(offset: number): LocatedNode {
    const index = this.indexAt(offset);
    const record = this.record(index);
    const { tree } = record;
    if (tree.nodeCount > 0 && tree.end < this.current.length) {
      const pastLastNode = offset - skipSpace(tree.text, tree.nodeEnd(tree.nodeCount - 1));
      if (pastLastNode > tree.end + 1 - offset) return { index: index + 1, record: this.record(index + 1), node: ROOT };
    }
    return { index, record, node: tree.nodeAt(offset) };
  }

  /** The result is kept by the identity of `analysis`, so pass the same function each time. */
  derive<T>(index: number, derivation: Derivation<T>): T {
    const { results } = this.entry(index);
    if (!results.has(derivation)) results.set(derivation, derivation(this.record(index)));
    return results.get(derivation) as T;
  }

  /** Frees the results of an analysis that will not be asked for again. */
  forget(derivation: Derivation<unknown>): void {
    for (const { results } of [...this.known, ...this.displaced]) results.delete(derivation);
  }

  private noteEdit(start: number, end: number): void {
    const holder = [...this.parsed.values()].find(
      ({ tree }) => isLong(tree) && tree.start <= start && start <= tree.end,
    );
    const edited = (this.edited = holder ? { tree: holder.tree, head: Infinity, tail: Infinity } : this.edited);
    if (!edited) return;
    edited.head = Math.min(edited.head, start);
    edited.tail = Math.min(edited.tail, this.current.length - end);
  }

  private entry(index: number): Entry {
    if (!this.has(index)) throw new RangeError(`The file has no game ${index + 1}.`);
    return this.known[index];
  }

  private findNextGame(): boolean {
    const { known, displaced } = this;
    const start = known.at(-1)?.end ?? 0;
    if (known.length > 0 && start === this.current.length) return false;
    while (displaced.length > 0 && displaced[displaced.length - 1].start < start) displaced.pop();
    if (displaced.at(-1)?.start === start) known.push(...displaced.splice(-1));
    else {
      const { end, reach } = this.parse(known.length, start).tree;
      known.push({ start, end, reach, results: new Map() });
    }
    return true;
  }

  private parse(index: number, start: number): GameRecord {
    const edited = this.edited?.tree.start === start ? this.edited : undefined;
    const record = edited ? reparseRecord(this.current, edited) : parseRecord(this.current, start);
    if (edited) this.edited = undefined;
    if (!isLong(record.tree)) {
      this.parsed.delete(this.latestShort);
      this.latestShort = index;
    }
    this.parsed.set(index, record);
    return record;
  }
}

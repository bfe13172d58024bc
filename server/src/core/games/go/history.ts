import { type Point, POINT_LIMIT } from '../point';

/** A longer cycle is not looked for, so that a line of any length is checked in linear time. */
const LONGEST_CYCLE = 1000;

/** Two 32-bit halves of a random key for each stone colour on each point. */
let keys: Int32Array | undefined;
function makeKeys(): Int32Array {
  let state = 0x2545f491;
  return Int32Array.from({ length: POINT_LIMIT * 6 }, () => {
    state = (state + 0x9e3779b9) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    return Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) ^ (mixed >>> 7);
  });
}

/** The earlier positions of a line of play, as incremental hashes, for superko. */
export class PositionHistory {
  private readonly keys = (keys ??= makeKeys());
  private low = 0;
  private high = 0;
  /** Hash halves and the side to move, for each position. */
  private readonly entries: number[] = [];
  private length = 0;
  /** Entries before this one no longer count. */
  private floor = 0;
  private readonly saved: number[] = [];

  /** Adds or removes a stone (1 or 2). */
  toggle(point: Point, stone: number): void {
    const at = (point * 3 + stone) * 2;
    this.low ^= this.keys[at];
    this.high ^= this.keys[at + 1];
  }

  record(toMove: number): void {
    this.entries[this.length++] = this.low;
    this.entries[this.length++] = this.high;
    this.entries[this.length++] = toMove;
  }

  forget(): void {
    this.floor = this.length;
  }

  /** How many moves ago the present position stood on the board, or 0. With `toMove`, that side must have been to move. */
  movesSinceSame(toMove?: number): number {
    const { entries, length } = this;
    for (let at = length - 3; at >= Math.max(this.floor, length - 3 * LONGEST_CYCLE); at -= 3) {
      if (entries[at] !== this.low || entries[at + 1] !== this.high) continue;
      if (toMove === undefined || entries[at + 2] === toMove) return (length - at) / 3;
    }
    return 0;
  }

  save(): void {
    this.saved.push(this.low, this.high, this.length, this.floor);
  }

  restore(): void {
    [this.low, this.high, this.length, this.floor] = this.saved.splice(-4);
  }
}

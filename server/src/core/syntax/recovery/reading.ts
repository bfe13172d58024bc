import type { TreeBuilder } from '../builder';
import { skipSpace } from '../characters';
import { type Edit, remove } from '../edit';
import type { Fault, FaultKind } from '../fault';
import type { TraitsOf } from '../identifier';
import { closingBracket } from '../value-scanner';

/** A possible reason why the parentheses of a game do not balance. */
export interface Assumption {
  cause:
    | 'none' // They are all there, though some stand in odd places.
    | 'lost-close' // A `)` is lost before the `(` at the offset.
    | 'lost-open' // A `(` is lost before the `;` at the offset.
    | 'stray' // The parenthesis at the offset is one too many.
    | 'next-game' // The game's last `)` is lost, and the next game starts at the offset.
    | 'lost-bracket'; // The text that opens at the offset has lost its `]`, and swallowed a parenthesis.
  at: number;
}

const isSkippedText = (kind: FaultKind): boolean => kind === 'unexpected-text' || kind === 'missing-value';

/** One pass over one game: what the parts of recovery share. */
export class Reading {
  readonly text: string;
  isFinished = false;
  /** How many `)` were missing at the end, how many were left over, and how many others were read against the text. */
  readonly parens = { lost: 0, stray: 0, reinterpreted: 0 };

  constructor(
    readonly builder: TreeBuilder,
    readonly traitsOf: TraitsOf,
    readonly assumption?: Assumption,
  ) {
    this.text = builder.text;
  }

  get lastFault(): Fault | undefined {
    return this.builder.faults.at(-1);
  }

  /** The traits of the latest property, if the latest node has one. */
  get traits(): number {
    const { builder } = this;
    return builder.isInProperty ? this.traitsOf(builder.peek().code(builder.propertyCount - 1)) : 0;
  }

  /** What is being read at `at` depends on the text up to `reach`, so it must be read afresh after any edit. */
  dependOn(at: number, reach = at): void {
    const { builder } = this;
    builder.recoveredAt = Math.max(builder.recoveredAt, at);
    builder.reach = Math.max(builder.reach, reach);
  }

  closingBracket(start: number): number {
    const end = closingBracket(this.text, start);
    this.builder.reach = Math.max(this.builder.reach, end);
    return end;
  }

  report(kind: FaultKind, start: number, end: number, repair: Edit[], more?: Pick<Fault, 'guess' | 'opener'>): Fault {
    const fault = { kind, start, end, repair, ...more };
    this.builder.faults.push(fault);
    this.dependOn(start);
    return fault;
  }

  /** Reports text that is left out of the tree, and returns its end. A run of such text is one fault. */
  skip(kind: FaultKind, start: number, end: number, guess = false): number {
    const last = this.lastFault;
    const isAlike = last && (last.kind === kind || (isSkippedText(last.kind) && isSkippedText(kind)));
    if (isAlike && skipSpace(this.text, last.end) === start) {
      if (isSkippedText(kind)) last.kind = 'unexpected-text';
      last.end = last.repair[0].end = end;
    } else this.report(kind, start, end, [remove({ start, end })], { guess });
    return end;
  }
}

import type { Span } from '../syntax/edit';

const enum Claim {
  None,
  Insertion,
  Replaced,
}

/** Which characters of a game, and which gaps between them, are spoken for. Insertions may share a gap. */
export class Claims {
  /** Even cells are gaps, odd ones characters. */
  private readonly cells: Uint8Array;

  constructor(private readonly game: Span) {
    this.cells = new Uint8Array((game.end - game.start) * 2 + 1);
  }

  collide(spans: readonly Span[]): boolean {
    return spans.some((span) => {
      const [from, to] = this.cellsOf(span);
      return from === to
        ? this.cells[from] === Claim.Replaced
        : this.cells.subarray(from + 1, to).some((cell) => cell !== Claim.None);
    });
  }

  mark(span: Span): void {
    const [from, to] = this.cellsOf(span);
    if (from === to) this.cells[from] = Claim.Insertion;
    else this.cells.fill(Claim.Replaced, from + 1, to);
  }

  /** Marks all the spans, or none if one of them collides. */
  take(spans: readonly Span[]): boolean {
    if (this.collide(spans)) return false;
    for (const span of spans) this.mark(span);
    return true;
  }

  private cellsOf({ start, end }: Span): [number, number] {
    return [Math.max(0, start - this.game.start) * 2, (end - this.game.start) * 2];
  }
}

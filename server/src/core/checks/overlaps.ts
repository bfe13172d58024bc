import type { Span } from '../syntax/edit';

const enum Claim {
  None,
  Insertion,
  Replaced,
}

/** Of fixes in one game, those whose edits overlap no earlier fix's. Several may insert at one offset. */
export function withoutOverlaps<T extends { edits: Span[] }>(game: Span, fixes: T[]): T[] {
  if (fixes.length < 2) return fixes;
  // Odd cells stand for the characters, and even ones for the gaps between them.
  const cells = new Uint8Array((game.end - game.start) * 2 + 1);
  const cellAt = (offset: number): number => Math.max(0, offset - game.start) * 2;
  const within = ({ start, end }: Span): Uint8Array => cells.subarray(cellAt(start) + 1, cellAt(end));
  const overlaps = (edit: Span): boolean =>
    edit.start === edit.end ? cells[cellAt(edit.start)] === Claim.Replaced : within(edit).some(Boolean);
  return fixes.filter(({ edits }) => {
    if (edits.some(overlaps)) return false;
    for (const edit of edits) {
      if (edit.start === edit.end) cells[cellAt(edit.start)] = Claim.Insertion;
      else within(edit).fill(Claim.Replaced);
    }
    return true;
  });
}

/** Offsets into a text, in UTF-16 code units. The end is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Replaces a span of the original text. */
export interface Edit extends Span {
  text: string;
}

export const insert = (at: number, text: string): Edit => ({ start: at, end: at, text });
export const remove = ({ start, end }: Span): Edit => ({ start, end, text: '' });
export const replace = ({ start, end }: Span, text: string): Edit => ({ start, end, text });

export const inFileOrder = (a: Span, b: Span): number => a.start - b.start || a.end - b.end;

/** One span of the text, with edits that lie within it applied. They must not overlap. Insertions at one offset keep their order. */
export function applyWithin(text: string, { start, end }: Span, edits: readonly Edit[]): string {
  const parts: string[] = [];
  let copied = start;
  for (const edit of edits.toSorted(inFileOrder)) {
    parts.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
  }
  return parts.join('') + text.slice(copied, end);
}

export const applyEdits = (text: string, edits: readonly Edit[]): string =>
  applyWithin(text, { start: 0, end: text.length }, edits);

/** One list of edits with the effect of `first` and then `second`. `between` is the text that `first` gives. */
export function composeEdits(first: readonly Edit[], between: string, second: readonly Edit[]): Edit[] {
  // Both lists as spans of `between`, each with how much longer it is there than in the original.
  let growth = 0;
  const earlier = first.toSorted(inFileOrder).map(({ start, end, text }) => {
    const piece = {
      start: start + growth,
      end: start + growth + text.length,
      grown: text.length - (end - start),
      edit: undefined,
    };
    growth += piece.grown;
    return piece;
  });
  const pieces = [...earlier, ...second.map((edit) => ({ start: edit.start, end: edit.end, grown: 0, edit }))].sort(
    inFileOrder,
  );

  const composed: Edit[] = [];
  growth = 0;
  for (let index = 0; index < pieces.length;) {
    const { start } = pieces[index];
    const originalStart = start - growth;
    const inside: Edit[] = [];
    let end = start;
    for (; index < pieces.length && pieces[index].start <= end; index++) {
      const { edit, grown } = pieces[index];
      end = Math.max(end, pieces[index].end);
      growth += grown;
      if (edit) inside.push({ start: edit.start - start, end: edit.end - start, text: edit.text });
    }
    composed.push({ start: originalStart, end: end - growth, text: applyEdits(between.slice(start, end), inside) });
  }
  return composed;
}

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

/** The edits must not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const parts: string[] = [];
  let copied = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    parts.push(text.slice(copied, edit.start), edit.text);
    copied = edit.end;
  }
  return parts.join('') + text.slice(copied);
}

import type { Edit, Span } from '../syntax/edit';

const EXACT_EDITS = 10_000;
const MERGED_EDITS = 5000;

/** Gathers edits in file order. Once there are very many it merges neighbours, because editors choke on millions. */
export class EditBatch {
  private readonly gathered: Edit[] = [];
  private readonly reach: number;
  /** The edit that is growing. Its text is joined once, when it is complete. */
  private open: (Span & { parts: string[] }) | undefined;

  /** The edits must all lie within `scope`. */
  constructor(
    private readonly text: string,
    scope: Span,
  ) {
    this.reach = (scope.end - scope.start) / MERGED_EDITS;
  }

  add(edit: Edit): void {
    const { open } = this;
    if (this.gathered.length < EXACT_EDITS) this.gathered.push(edit);
    else if (open && edit.start - open.start < this.reach) {
      open.parts.push(this.text.slice(open.end, edit.start), edit.text);
      open.end = edit.end;
    } else {
      this.close();
      this.open = { start: edit.start, end: edit.end, parts: [edit.text] };
    }
  }

  edits(): Edit[] {
    this.close();
    return this.gathered;
  }

  private close(): void {
    if (this.open) this.gathered.push({ start: this.open.start, end: this.open.end, text: this.open.parts.join('') });
    this.open = undefined;
  }
}

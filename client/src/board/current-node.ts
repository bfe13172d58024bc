import { type BoardCursor, type Edit, shifted } from '../../../server/src/core/host';

/** A text editor's cursor. One editor always has the same object. */
export interface EditorCursor {
  readonly offset: number;
  moveTo(offset: number): void;
}

/** What `CurrentNode` needs of an open document. */
export interface EditableText {
  readonly version: number;
  /** The nearest offset at which a cursor can stand. */
  clamp(offset: number): number;
  /** Of the editors that show the text, the active one first. */
  cursors(): EditorCursor[];
  /** As one undo step. False if the text changed first. */
  apply(edits: Edit[]): Promise<boolean>;
}

/** `editor`: the editor moved its cursor by itself, after an edit or when restoring its view. */
export type CursorCause = 'user' | 'command' | 'editor';
export type ChangeCause = 'edit' | 'undo' | 'redo';

/** The board's offset before and after one of its own edits. */
interface Jump {
  before: number;
  after: number;
}

/** Each edit is in the offsets of the text that the one before it leaves. */
function shiftedCursor({ offset, trail }: BoardCursor, edits: readonly Edit[]): BoardCursor {
  const shift = (from: number): number => edits.reduce((at, edit) => shifted(at, [edit]), from);
  return { offset: shift(offset), trail: trail.map(shift) };
}

/** The offset that the board shows. It moves with the text, and stays equal to the cursor of any visible editor. */
export class CurrentNode {
  /** Replaced on every change, so that a reply can tell whether it still applies. */
  cursor: BoardCursor;
  /** Counts the moves that someone asked for, as opposed to those that follow from an edit or a restored view. */
  deliberateMoves = 0;
  /** The offsets that each editor was sent and has not reported back yet. */
  private sent = new WeakMap<EditorCursor, number[]>();
  /** The board has moved while no editor showed the text. */
  private isAhead = false;
  /** These mirror the top of the document's undo and redo stacks, as far down as the edits are the board's. */
  private undoable: Jump[] = [];
  private redoable: Jump[] = [];
  private pending: Jump | undefined;
  private changesDuringEdit: (readonly Edit[])[] | undefined;
  /** The offset comes from an undone or redone jump, so it overrules where the editor's own undo puts the cursor. */
  private hasJumped = false;

  constructor(
    private readonly text: EditableText,
    private readonly onChange: () => void,
  ) {
    this.cursor = { offset: text.cursors().at(0)?.offset ?? 0, trail: [] };
  }

  moveTo(offset: number): void {
    this.deliberateMoves++;
    this.setOffset(offset);
    this.moveEditors();
  }

  /** Brings the cursor of each visible editor to the board's. */
  moveEditors(): void {
    // A saved offset may lie past the end of a text that has changed since.
    const offset = this.text.clamp(this.cursor.offset);
    if (offset !== this.cursor.offset) this.cursor = { ...this.cursor, offset };
    const editors = this.text.cursors();
    this.isAhead = editors.length === 0;
    for (const editor of editors) {
      if (editor.offset !== offset) this.sent.set(editor, [...(this.sent.get(editor) ?? []), offset]);
      editor.moveTo(offset);
    }
  }

  /** Goes to `after`, unless there was a deliberate move since the count was `moves`, as when an engine plays. */
  async edit(edits: Edit[], after: BoardCursor, moves: number): Promise<boolean> {
    const changes: (readonly Edit[])[] = (this.changesDuringEdit = []);
    this.pending = { before: this.cursor.offset, after: after.offset };
    const applied = await this.text.apply(edits);
    this.pending = this.changesDuringEdit = undefined;
    // The first change is this edit. Others may have followed before VS Code answered.
    if (applied && changes.length > 0 && moves === this.deliberateMoves)
      this.cursor = shiftedCursor(after, changes.slice(1).flat());
    return applied;
  }

  onEditorsChanged(): void {
    if (this.isAhead) this.moveEditors();
  }

  onEditorActivated(editor: EditorCursor): void {
    if (this.isAhead) this.moveEditors();
    // An editor that has just appeared has its cursor at 0 until VS Code restores it.
    else if (!this.sent.get(editor)?.length && editor.offset > 0) this.setOffset(editor.offset);
  }

  onTextChanged(edits: readonly Edit[], cause: ChangeCause): void {
    this.changesDuringEdit?.push(edits);
    this.sent = new WeakMap();
    const jumped = this.mirrorHistory(cause);
    this.hasJumped = jumped !== undefined;
    const { offset, trail } = shiftedCursor(this.cursor, edits);
    this.cursor = { offset: jumped ?? offset, trail };
    this.onChange();
  }

  onCursorMoved(editor: EditorCursor, cause: CursorCause): void {
    const { offset } = editor;
    const sent = this.sent.get(editor) ?? [];
    const echo = sent.indexOf(offset);
    if (echo !== -1) {
      sent.splice(0, echo + 1);
      // What was sent has overwritten a move that came in between, such as a jump to a problem.
      if (sent.length === 0 && offset !== this.cursor.offset) this.moveEditors();
    } else if (cause !== 'editor') {
      if (cause === 'user') sent.length = 0;
      if (offset !== this.cursor.offset) this.deliberateMoves++;
      this.setOffset(offset);
    } else if (sent.length === 0 && editor === this.text.cursors()[0]) {
      if (this.hasJumped) this.moveEditors();
      else this.setOffset(offset);
    }
    this.hasJumped = false;
  }

  private setOffset(offset: number): void {
    if (offset === this.cursor.offset) return;
    this.hasJumped = false;
    this.cursor = { ...this.cursor, offset };
    this.onChange();
  }

  /** Returns where the board belongs, if it made the edit that is being undone or redone. */
  private mirrorHistory(cause: ChangeCause): number | undefined {
    const jump = cause === 'edit' ? this.pending : (cause === 'undo' ? this.undoable : this.redoable).pop();
    this.pending = undefined;
    if (!jump || cause === 'edit') this.redoable = [];
    if (!jump) this.undoable = [];
    else (cause === 'undo' ? this.redoable : this.undoable).push(jump);
    return cause === 'edit' ? undefined : jump?.[cause === 'undo' ? 'before' : 'after'];
  }
}

import * as vscode from 'vscode';
import { shifted } from '../../../server/src/facade/board';
import type { Bookmark } from '../../../server/src/protocol/board';
import { applyEdits, cursorIn, editorsOf, leadingEditor, placeCursor } from '../editors';

/** Where the board stood on either side of one of its own edits. */
interface Jump {
  before: number;
  after: number;
}

/** The offset that the board shows. It moves with the text, and stays equal to the cursor of any visible editor. */
export class CurrentNode implements vscode.Disposable {
  /** Replaced on every change, so that a reply can tell whether it still applies. */
  bookmark: Bookmark;
  /** How often `moveTo` was called. */
  moves = 0;
  /** The offsets that each editor was sent and has not reported back yet. */
  private sent = new WeakMap<vscode.TextEditor, number[]>();
  /** The board has moved while no editor showed the text. */
  private isAhead = false;
  /** These mirror the top of the document's undo and redo stacks, as far down as the edits are the board's. */
  private undoable: Jump[] = [];
  private redoable: Jump[] = [];
  private pending: Jump | undefined;
  /** The offset comes from one of those, and so is better than where the editor's own undo leaves the cursor. */
  private hasJumped = false;
  private readonly listeners: vscode.Disposable[];

  constructor(
    readonly document: vscode.TextDocument,
    offset: number,
    private readonly onChange: () => void,
  ) {
    this.bookmark = { offset, trail: [] };
    this.listeners = [
      vscode.workspace.onDidChangeTextDocument((event) => event.document === document && this.followEdit(event)),
      vscode.window.onDidChangeTextEditorSelection((event) => this.followCursor(event)),
      vscode.window.onDidChangeVisibleTextEditors(() => this.isAhead && this.moveCursors()),
    ];
  }

  dispose(): void {
    for (const listener of this.listeners) listener.dispose();
  }

  /** The user has come to this editor. */
  adopt(editor: vscode.TextEditor): void {
    if (this.isAhead) this.moveCursors();
    // An editor that has just appeared has its cursor at 0 until VS Code restores it.
    else if (!this.sent.get(editor)?.length && cursorIn(editor) > 0) this.setOffset(cursorIn(editor));
  }

  moveTo(offset: number): void {
    this.moves++;
    this.setOffset(offset);
    this.moveCursors();
  }

  moveCursors(): void {
    const { document, bookmark } = this;
    // A saved offset may lie past the end of a text that has changed since.
    const offset = document.offsetAt(document.positionAt(bookmark.offset));
    if (offset !== bookmark.offset) this.bookmark = { ...bookmark, offset };
    const editors = editorsOf(document);
    this.isAhead = editors.length === 0;
    for (const editor of editors) {
      if (cursorIn(editor) !== offset) this.sent.set(editor, [...(this.sent.get(editor) ?? []), offset]);
      placeCursor(editor, offset);
    }
  }

  /**
   * Makes one undo step. VS Code refuses it if the text has changed since this version. `after` counts
   * only if `moves` still has this value: a game may have gone on meanwhile.
   */
  async edit(edits: vscode.TextEdit[], after: Bookmark, moves: number): Promise<boolean> {
    const { document } = this;
    const version = document.version;
    this.pending = { before: this.bookmark.offset, after: after.offset };
    const applied = await applyEdits(document, edits);
    this.pending = undefined;
    if (applied && document.version === version + 1 && moves === this.moves) this.bookmark = after;
    return applied;
  }

  private setOffset(offset: number): void {
    if (offset === this.bookmark.offset) return;
    this.hasJumped = false;
    this.bookmark = { ...this.bookmark, offset };
    this.onChange();
  }

  private followEdit({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) return;
    const shift = (offset: number): number =>
      contentChanges.reduce(
        (at, { rangeOffset: start, rangeLength, text }) => shifted(at, [{ start, end: start + rangeLength, text }]),
        offset,
      );
    this.sent = new WeakMap();
    const jumped = this.mirrorHistory(reason);
    this.hasJumped = jumped !== undefined;
    this.bookmark = { offset: jumped ?? shift(this.bookmark.offset), trail: this.bookmark.trail.map(shift) };
    this.onChange();
  }

  /** Returns where the board belongs, if it made the edit that is being undone or redone. */
  private mirrorHistory(reason: vscode.TextDocumentChangeReason | undefined): number | undefined {
    const isUndo = reason === vscode.TextDocumentChangeReason.Undo;
    const jump = reason === undefined ? this.pending : (isUndo ? this.undoable : this.redoable).pop();
    this.pending = undefined;
    if (!jump || reason === undefined) this.redoable = [];
    if (!jump) this.undoable = [];
    else (isUndo ? this.redoable : this.undoable).push(jump);
    return jump && reason !== undefined ? jump[isUndo ? 'before' : 'after'] : undefined;
  }

  private followCursor({ textEditor, kind }: vscode.TextEditorSelectionChangeEvent): void {
    if (textEditor.document !== this.document) return;
    const offset = cursorIn(textEditor);
    const sent = this.sent.get(textEditor) ?? [];
    const echo = sent.indexOf(offset);
    if (echo !== -1) {
      sent.splice(0, echo + 1);
      // What was sent has overwritten a move that came in between, such as a jump to a problem.
      if (sent.length === 0 && offset !== this.bookmark.offset) this.moveCursors();
    } else if (kind !== undefined) {
      if (kind !== vscode.TextEditorSelectionChangeKind.Command) sent.length = 0;
      this.setOffset(offset);
    } else if (sent.length === 0 && textEditor === leadingEditor(this.document)) {
      // An event without a kind comes from an edit, or from a view that is being restored.
      if (this.hasJumped) this.moveCursors();
      else this.setOffset(offset);
    }
    this.hasJumped = false;
  }
}

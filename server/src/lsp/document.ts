import type { Position, Range, TextDocumentContentChangeEvent, TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { ByteFacts } from '../core/charset/file';
import { type Place, SgfFile } from '../core/record/file';
import type { Edit, Span } from '../core/syntax/edit';

/** An open document: its games, and the translation between our offsets and the protocol's lines and columns. */
export class SgfDocument {
  readonly file: SgfFile;
  /** What the client saw in the bytes, if it has told us. */
  facts: ByteFacts | undefined;
  isClosed = false;
  private readonly lines: TextDocument;

  constructor(
    readonly uri: string,
    version: number,
    text: string,
  ) {
    this.lines = TextDocument.create(uri, 'sgf', version, text);
    this.file = new SgfFile(text);
  }

  get version(): number {
    return this.lines.version;
  }

  get text(): string {
    return this.file.text;
  }

  /** `onEdit` hears of each change, in the offsets of the text just before it. */
  update(changes: TextDocumentContentChangeEvent[], version: number, onEdit: (edit: Edit) => void): void {
    TextDocument.update(this.lines, [], version);
    for (const change of changes) {
      const { start, end } = 'range' in change ? this.spanOf(change.range) : { start: 0, end: this.text.length };
      TextDocument.update(this.lines, [change], version);
      this.file.update(this.lines.getText(), start, end);
      onEdit({ start, end, text: change.text });
    }
  }

  offsetAt(position: Position): number {
    return this.lines.offsetAt(position);
  }

  positionAt(offset: number): Position {
    return this.lines.positionAt(offset);
  }

  spanOf({ start, end }: Range): Span {
    const [a, b] = [this.offsetAt(start), this.offsetAt(end)];
    return { start: Math.min(a, b), end: Math.max(a, b) };
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.positionAt(start), end: this.positionAt(end) };
  }

  locate(position: Position): Place {
    return this.file.locate(this.offsetAt(position));
  }

  textEdits(edits: readonly Edit[]): TextEdit[] {
    return edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
  }

  /** Names this version, so that the client refuses the edit if the text has changed since. */
  workspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
    return {
      documentChanges: [{ textDocument: { uri: this.uri, version: this.version }, edits: this.textEdits(edits) }],
    };
  }
}

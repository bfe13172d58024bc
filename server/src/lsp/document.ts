import {
  LSPErrorCodes,
  type Position,
  type Range,
  ResponseError,
  type TextDocumentContentChangeEvent,
  type TextEdit,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import { type ByteFacts, type Edit, type LocatedNode, OpenFile, type Span } from '../core/host';
import { Lines } from './lines';

const LINES_IN_DOUBT =
  'The lines of this file end in CR alone, so an edit could land in the wrong place. Save it with LF or CRLF, and open it again.';

/** An open document: its games, and the translation between our offsets and the protocol's lines and columns. */
export class SgfDocument {
  readonly file: OpenFile;
  /** What the client saw in the bytes, if it has told us. */
  facts: ByteFacts | undefined;
  isClosed = false;
  private readonly lines: Lines;

  constructor(
    readonly uri: string,
    public version: number,
    text: string,
    clientName = '',
  ) {
    this.lines = new Lines(text, clientName);
    this.file = new OpenFile(text);
  }

  get text(): string {
    return this.file.text;
  }

  /** `onEdit` hears of each change, in the offsets of the text just before it. */
  update(changes: TextDocumentContentChangeEvent[], version: number, onEdit: (edit: Edit) => void): void {
    this.version = version;
    for (const change of changes) {
      const { start, end } = 'range' in change ? this.spanOf(change.range) : { start: 0, end: this.text.length };
      const edit = { start, end, text: change.text };
      this.lines.apply(edit);
      this.file.update(this.lines.text, start, end);
      onEdit(edit);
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

  locate(position: Position): LocatedNode {
    return this.file.locate(this.offsetAt(position));
  }

  textEdits(edits: readonly Edit[]): TextEdit[] {
    if (this.lines.areInDoubt && edits.length > 0) throw new ResponseError(LSPErrorCodes.RequestFailed, LINES_IN_DOUBT);
    return edits.map((edit) => ({ range: this.rangeOf(edit), newText: edit.text }));
  }

  /** Names this version, so that the client refuses the edit if the text has changed since. */
  workspaceEdit(edits: readonly Edit[]): WorkspaceEdit {
    return {
      documentChanges: [{ textDocument: { uri: this.uri, version: this.version }, edits: this.textEdits(edits) }],
    };
  }
}

import {
  type ByteFacts,
  type DecodedFile,
  decodeForEditor,
  encodeTyped,
  restoreLineEnds,
  sameBytes,
  setEveryCharset,
  UTF8,
} from '../../../server/src/core/host';

/** What an exact document knows of its file. */
export class ExactFile {
  /** The file as it was read. Every save is made from it, so text that Undo brings back gets its old bytes too. */
  original: Required<DecodedFile>;
  /** The file as it was last read or written. */
  current: { text: string; bytes: Uint8Array; facts: ByteFacts };
  /** The user has asked for UTF-8, even at the cost of invalid bytes. It holds while every CA says UTF-8. */
  isConverting = false;

  constructor(
    bytes: Uint8Array,
    private readonly choice?: string,
  ) {
    this.current = this.original = decodeForEditor(bytes, choice);
  }

  /** Starts afresh if another program has changed the file. */
  didRead(bytes: Uint8Array): void {
    if (sameBytes(bytes, this.current.bytes)) return;
    this.current = this.original = decodeForEditor(bytes, this.choice);
    this.isConverting = false;
  }

  /** The bytes for a text from the editor. Throws a `SgfError` if anything would be lost. */
  encode(edited: string): Uint8Array {
    const text = restoreLineEnds(edited, this.original.text);
    const isUtf8 = this.isConverting && setEveryCharset(text, UTF8.name).length === 0;
    return isUtf8 ? new TextEncoder().encode(text) : encodeTyped(text, this.original);
  }

  didWrite(edited: string, bytes: Uint8Array): void {
    const text = restoreLineEnds(edited, this.original.text);
    const written = decodeForEditor(bytes, this.choice);
    // A CA that is typed into a garbled game changes how the file will be read, but not yet this text.
    this.current = { text, bytes, facts: written.text === text ? written.facts : this.original.facts };
  }
}

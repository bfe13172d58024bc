import * as vscode from 'vscode';
import {
  type ByteFacts,
  carryEdits,
  type DecodedFile,
  decodeFile,
  decodeForEditor,
  findCharset,
  isPlainUtf8,
  searchMiscounts,
  UTF8,
} from '../../../server/src/core/host';
import { editorsOf } from '../editors';
import type { Choices } from './choices';
import { readBytes } from './document';

/** Whether VS Code can be left to read and write these bytes. It also gets those that we cannot read at all. */
export function isPlain(bytes: Uint8Array, choice: string | undefined): boolean {
  try {
    return isPlainUtf8(decodeForEditor(bytes, choice));
  } catch {
    return true;
  }
}

/** A document that VS Code reads and writes by itself. */
export class DirectDocument {
  /** The file that the text came from. */
  bytes: Uint8Array | undefined;
  /** The encoding that VS Code read it in. */
  encoding: string;
  /** Saving this document would damage the file. It stays so, as Undo can bring back any text that it has had. */
  isUnfit = false;
  /** Resolves when the fields above are up to date. */
  ready: Promise<void> = Promise.resolve();
  /** It has been in an editor. From then on, VS Code's search reads the text and not the file. */
  wasShown: boolean;
  /** Where the edits since the last save end, if they came before that, as those of Replace in Files do. */
  unseenEdits: vscode.Position[] = [];

  constructor(
    readonly document: vscode.TextDocument,
    private readonly choices: Choices,
  ) {
    this.encoding = document.encoding;
    this.wasShown = editorsOf(document).length > 0;
  }

  get facts(): ByteFacts | undefined {
    if (this.isUnfit) return undefined;
    const bom = this.encoding === 'utf8bom';
    return this.bytes ? { charset: UTF8.name, source: bom ? 'bom' : 'valid-utf8', bom } : this.unsavedFacts;
  }

  /** To be called when the text has just come from the file, or gone to it. */
  look(): Promise<void> {
    const { uri, encoding, isUntitled } = this.document;
    const reading = isUntitled ? undefined : readBytes(uri);
    this.encoding = encoding;
    return (this.ready = this.ready.then(async () => {
      const bytes = (this.bytes = (await reading) ?? this.bytes);
      this.isUnfit ||= bytes !== undefined && !(encoding.startsWith('utf8') && isPlain(bytes, this.choices.get(uri)));
    }));
  }

  didChange(changes: readonly vscode.TextDocumentContentChangeEvent[]): void {
    // The first edit since a save is reported before the text is marked as unsaved.
    if (!this.document.isDirty) this.unseenEdits = [];
    if (!this.wasShown) for (const { range } of changes) this.unseenEdits.push(range.end);
  }

  /** Replace in Files may have changed other text than it found. */
  get mayBeMisedited(): boolean {
    return this.bytes !== undefined && searchMiscounts(this.readAsVsCode(this.bytes).text, this.unseenEdits);
  }

  /** The text as it would be if the file had been read in this charset, or by the rule. */
  carry(text: string, choice: string | undefined, bytes = this.bytes): string {
    if (!bytes) return text;
    return carryEdits(text, this.readAsVsCode(bytes), decodeForEditor(bytes, choice));
  }

  private readAsVsCode(bytes: Uint8Array): Required<DecodedFile> {
    return decodeFile(bytes, (findCharset(this.encoding) ?? UTF8).name);
  }

  private get unsavedFacts(): ByteFacts {
    return { charset: (findCharset(this.encoding) ?? UTF8).name, source: 'choice' };
  }
}

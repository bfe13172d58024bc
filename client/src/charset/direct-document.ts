import * as vscode from 'vscode';
import {
  type ByteFacts,
  carryEdits,
  decodeFile,
  decodeForEditor,
  findCharset,
  isPlainUtf8,
  UTF8,
} from '../../../server/src/core/host';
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

  constructor(
    readonly document: vscode.TextDocument,
    private readonly choices: Choices,
  ) {
    this.encoding = document.encoding;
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

  /** The text as it would be if the file had been read in this charset, or by the rule. */
  carry(text: string, choice: string | undefined, bytes = this.bytes): string {
    if (!bytes) return text;
    const wrong = decodeFile(bytes, (findCharset(this.encoding) ?? UTF8).name);
    return carryEdits(text, wrong, decodeForEditor(bytes, choice));
  }

  private get unsavedFacts(): ByteFacts {
    return { charset: (findCharset(this.encoding) ?? UTF8).name, source: 'choice' };
  }
}

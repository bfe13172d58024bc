import * as vscode from 'vscode';
import { charsetNamed, fingerprint, reread } from '../../../server/src/facade/charset';
import { editText, keepingCursors } from './document';

/** The bytes of a file, and an encoding that garbled them. */
export interface Misreading {
  bytes: Uint8Array;
  encoding: string;
}

const mended = (text: string, { bytes, encoding: wrong }: Misreading, right: string): string =>
  reread(text, bytes, charsetNamed(wrong), charsetNamed(right));

/** The garbled texts that a document has had. They stay in its undo history, which cannot be cleared. */
export class Misreadings {
  private readonly byFingerprint = new Map<string, Misreading>();

  constructor(private readonly document: vscode.TextDocument) {}

  /** The document is going from one text to another only because its encoding changes. */
  add(wrongText: string, misreading: Misreading, rightText: string): void {
    this.byFingerprint.set(fingerprint(wrongText), misreading);
    this.byFingerprint.delete(fingerprint(rightText));
  }

  /** What garbled the present text, if it is garbled. */
  current(): Misreading | undefined {
    return this.byFingerprint.size === 0 ? undefined : this.byFingerprint.get(fingerprint(this.document.getText()));
  }

  /** Takes back an undo that has landed on a garbled text. A redo leaves the document clean; an edit does not. */
  async takeBackUndo(misreading: Misreading, version: number, encoding: string): Promise<void> {
    const { document } = this;
    const typedOn = document.version !== version && !this.current();
    if (this.current() && vscode.window.activeTextEditor?.document === document)
      await keepingCursors(document, () => vscode.commands.executeCommand('redo'));
    const garbled = this.current() ?? (typedOn ? misreading : undefined);
    if (garbled) await this.mend(garbled, encoding);
  }

  /** Whether some of the present text is garbled in this way. */
  affects(misreading: Misreading, encoding: string): boolean {
    const text = this.document.getText();
    return mended(text, misreading, encoding) !== text;
  }

  /** Replaces the garbled parts of an edited text, which VS Code will not decode again. */
  mend(misreading: Misreading, encoding: string): Promise<void> {
    return editText(this.document, (wrongText) => {
      const text = mended(wrongText, misreading, encoding);
      if (text === wrongText) return [];
      this.add(wrongText, misreading, text);
      return [{ start: 0, end: wrongText.length, text }];
    });
  }
}

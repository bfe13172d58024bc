// VS Code lets no extension stop a save or give it other bytes. So when it saves a document that is unfit for its file,
// as Replace in Files does without ever opening a tab, the file is copied first and written exactly afterwards.
import * as vscode from 'vscode';
import { SgfError } from '../../../server/src/core';
import { findCharset, sameBytes } from '../../../server/src/core/host';
import { sourceOfSaveAs, tabsOf } from '../documents';
import { nameOf, plain } from '../services';
import type { Charsets } from './charsets';
import type { DirectDocument } from './direct-document';
import { readBytes, setText } from './document';
import { ExactFile } from './exact-file';
import { choiceOf, exactUri, isExact } from './uri';

/** VS Code waits 1.5 s for a listener, and stops calling one that is often late. */
const LISTENER_PATIENCE_MS = 1200;
/** Nothing tells of a save that fails. */
const SAVE_PATIENCE_MS = 5000;

const after = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

interface Save {
  copy?: Promise<vscode.Uri>;
  ended: Promise<void>;
  end(): void;
}

/** A text that could not be written. */
interface Unsaved {
  text: string;
  isGarbled: boolean;
}

export class DirectSaves {
  private readonly saves = new Map<string, Save>();

  constructor(private readonly charsets: Charsets) {}

  isUnderWay(file: vscode.Uri): boolean {
    return this.saves.has(`${file}`);
  }

  /** Resolves when the file has its right bytes. */
  async settled(file: vscode.Uri): Promise<void> {
    await this.saves.get(`${file}`)?.ended;
  }

  willSave(direct: DirectDocument): Promise<unknown> {
    const { uri } = direct.document;
    const previous = this.settled(uri);
    let end = (): void => {};
    const ended = Promise.race([new Promise<void>((resolve) => (end = resolve)), after(SAVE_PATIENCE_MS)]);
    const save: Save = { ended, end };
    this.saves.set(`${uri}`, save);
    void ended.then(() => this.saves.get(`${uri}`) === save && this.saves.delete(`${uri}`));
    const prepare = async (): Promise<void> => {
      await Promise.all([previous, direct.ready]);
      const isRisky = direct.isUnfit || !direct.document.encoding.startsWith('utf8');
      if (isRisky && direct.bytes) await (save.copy = this.charsets.copies.keep(uri, direct.bytes));
    };
    return Promise.race([prepare(), after(LISTENER_PATIENCE_MS)]);
  }

  async didSave(direct: DirectDocument): Promise<void> {
    const { document } = direct;
    const save = this.saves.get(`${document.uri}`);
    let unsaved: Unsaved | undefined;
    try {
      unsaved = await this.correct(direct);
      await direct.look();
    } finally {
      save?.end();
    }
    if (save?.copy) await this.charsets.copies.drop(await save.copy);
    if (unsaved) await this.keepUnsaved(document.uri, unsaved);
  }

  /** Returns the text if it cannot be saved, in which case the file is put back as it was. */
  private async correct(direct: DirectDocument): Promise<Unsaved | undefined> {
    const { choices, fileSystem } = this.charsets;
    const { document } = direct;
    const { uri, encoding } = document;
    let text = document.getText();
    const source = sourceOfSaveAs(document);
    await direct.ready;
    if (source) {
      const isFromExact = isExact(source.uri);
      choices.set(uri, isFromExact ? choiceOf(source.uri) : undefined);
      const file = isFromExact ? fileSystem.known(source.uri) : undefined;
      if (file) return void (await this.writeIfPossible(uri, () => file.encode(text)));
      if (encoding.startsWith('utf8')) return undefined;
    }

    // After "Save with Encoding", or a first save in the encoding of the settings, the text is right as it stands.
    const isRecoded = source !== undefined || encoding !== direct.encoding;
    const before = direct.bytes;
    if (!before || (isRecoded ? encoding.startsWith('utf') : !direct.isUnfit)) return undefined;
    if (!isRecoded && (await this.takeBackReplacement(direct, before))) return undefined;
    const choice = isRecoded ? findCharset(encoding)?.name : choices.get(uri);
    let isGarbled = !isRecoded;
    const isWritten = await this.writeIfPossible(uri, () => {
      if (!isRecoded) text = direct.carry(text, choice);
      isGarbled = false;
      return new ExactFile(isRecoded ? new Uint8Array() : before, choice).encode(text);
    });
    if (isWritten && isRecoded) choices.set(uri, choice);
    if (isWritten) return undefined;
    await vscode.workspace.fs.writeFile(uri, before);
    return { text, isGarbled };
  }

  /** Puts the file back if Replace in Files cannot be trusted with it, and says so. */
  private async takeBackReplacement(direct: DirectDocument, before: Uint8Array): Promise<boolean> {
    if (direct.unseenEdits.length === 0) return false;
    const { uri } = direct.document;
    const exact = exactUri(uri, this.charsets.choices.get(uri));
    // The search lists such a file twice, and the two saves would conflict.
    const open = tabsOf(`${exact}`).length > 0 ? this.charsets.fileSystem.known(exact) : undefined;
    if (!open && !direct.mayBeMisedited) return false;
    await vscode.workspace.fs.writeFile(uri, open?.current.bytes ?? before);
    const message = open
      ? 'is open, so the search lists it twice. Only the results from its tab are replaced.'
      : "was left as it was, because VS Code's search miscounts in its charset or line ends. Open it, and replace there.";
    void vscode.window.showWarningMessage(plain(`${nameOf(uri)} ${message}`));
    return true;
  }

  private async writeIfPossible(file: vscode.Uri, encode: () => Uint8Array): Promise<boolean> {
    try {
      const bytes = encode();
      const written = await readBytes(file);
      if (!written || !sameBytes(bytes, written)) await vscode.workspace.fs.writeFile(file, bytes);
      return true;
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      void vscode.window.showWarningMessage(plain(`${nameOf(file)} was not saved in its charset: ${error.message}.`));
      return false;
    }
  }

  /** VS Code gives a tab to any text with unsaved changes. */
  private async keepUnsaved(file: vscode.Uri, { text, isGarbled }: Unsaved): Promise<void> {
    const exact = await vscode.workspace.openTextDocument(exactUri(file, this.charsets.choices.get(file)));
    if (isGarbled || exact.isDirty) await vscode.workspace.openTextDocument({ language: 'sgf', content: text });
    else await setText(exact, text);
  }
}

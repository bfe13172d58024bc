import * as vscode from 'vscode';
import {
  charsetNamed,
  convertToUtf8,
  declaredCharset,
  type EditorReading,
  isFallback,
  NON_ASCII,
  readAs,
  readForEditor,
  readTextAlone,
  repairSave,
  sameBytes,
  sameCharset,
} from '../../../server/src/facade/charset';
import { tabsOf } from '../documents';
import { editorsOf } from '../editors';
import { nameOf, plain } from '../services';
import { keepCopy } from './copies';
import { decodeAgain, readBytes, reload } from './document';
import { type Misreading, Misreadings } from './misreadings';
import { UserPreferences } from './preferences';

/** Whoever opens a document without showing it may be about to edit it, at offsets of the text as it is now. */
const UNSHOWN_DELAY_MS = 500;
/** A document that has just been saved becomes clean before we hear of the save, which must be handled first. */
const SAVE_NOTICE_MS = 300;
/** VS Code holds a save for a listener a little longer than this, and then writes without it. */
const SAVE_PATIENCE_MS = 1200;
const { showErrorMessage, showInformationMessage, showWarningMessage } = vscode.window;

/** Keeps one document in its file's charset, and sees to it that saving loses nothing. */
export class Guard {
  /** What the text stands for, and is to be saved in. A dirty document may still have another encoding. */
  reading: EditorReading | undefined;
  /** The file, when last seen. */
  bytes: Uint8Array | undefined;
  /** The document's encoding, when last seen: a change that we did not make is the user's. */
  private encoding: string;
  private readonly preferences: UserPreferences;
  private readonly misreadings: Misreadings;
  /** The file as it was when the document opened, until the first look at it. */
  private opening: Promise<Uint8Array | undefined> | undefined;
  /** While a save is under way, or not yet checked, the file says nothing of what the text came from. */
  private unseenSaves = 0;
  private refreshTimer: ReturnType<typeof setTimeout> | undefined;
  /** The file changed under unsaved edits, so a revert will bring its bytes in the wrong charset. */
  private isBehindFile = false;
  /** What garbles a dirty text that is not on screen. */
  private unmended: Misreading | undefined;
  private queue: Promise<void> = Promise.resolve();

  constructor(
    readonly document: vscode.TextDocument,
    private readonly context: vscode.ExtensionContext,
    private readonly publish: (guard: Guard) => void,
  ) {
    this.encoding = document.encoding;
    this.preferences = new UserPreferences(document, context.workspaceState);
    this.misreadings = new Misreadings(document);
    if (tabsOf(document.uri.toString()).length > 0) void this.refresh();
    else {
      this.opening = readBytes(document);
      this.refreshIn(UNSHOWN_DELAY_MS);
    }
  }

  /** Catches up with the file and with the user's choice. */
  refresh(): Promise<void> {
    clearTimeout(this.refreshTimer);
    return this.enqueue(async () => {
      const { document, encoding } = this;
      const onDisk = await readBytes(document);
      const bytes = this.unseenSaves > 0 ? (this.bytes ?? (await this.opening)) : (onDisk ?? this.bytes);
      this.opening = undefined;
      const known = bytes && this.bytes ? sameBytes(bytes, this.bytes) : !bytes && this.reading !== undefined;
      const switched = document.encoding !== encoding;
      if (known && !switched && (!this.isBehindFile || document.isDirty)) return;
      // A byte order mark that comes or goes on disk also switches the encoding.
      if (switched && (known || document.isDirty || !this.bytes)) this.preferences.choice = document.encoding;
      this.encoding = document.encoding;
      this.bytes = bytes;
      // With "Save with Encoding" and "Save As" the text stays, and no longer stands for the old bytes.
      if (!bytes || (switched && document.isDirty)) return this.adopt(readTextAlone(document.encoding, this.reading));
      const reading = this.read(bytes);
      if (switched && known)
        this.misreadings.add(readAs(bytes, encoding, 'choice').file.text, { bytes, encoding }, reading.file.text);
      await this.show(bytes, reading);
    });
  }

  onChange({ reason, contentChanges }: vscode.TextDocumentChangeEvent): void {
    const { document, misreadings } = this;
    const garbled = reason === undefined ? undefined : misreadings.current();
    const { version } = document;
    if (garbled) return void this.enqueue(() => misreadings.takeBackUndo(garbled, version, this.savedEncoding));
    if (!this.reading) return;
    // A text that changes and stays clean was loaded from disk. One that becomes clean may have been reverted.
    if (contentChanges.length > 0 ? !document.isDirty : document.encoding !== this.encoding) void this.refresh();
    else if (!document.isDirty) this.refreshIn(SAVE_NOTICE_MS);
  }

  onVisible(): void {
    if (!this.unmended) return;
    void this.enqueue(async () => {
      if (this.unmended) await this.misreadings.mend(this.unmended, this.savedEncoding);
      this.unmended = undefined;
    });
  }

  /** The last look at the file before it is written. */
  async onWillSave(): Promise<void> {
    let isOvertaken = false;
    const timer = setTimeout(() => {
      isOvertaken = true;
      this.unseenSaves++;
    }, SAVE_PATIENCE_MS);
    await this.refresh();
    clearTimeout(timer);
    if (isOvertaken) this.unseenSaves--;
  }

  /** A save cannot be stopped or given other bytes, but the text that it has just damaged is still here. */
  onSave(): void {
    const { document } = this;
    const { encoding } = document;
    const text = document.getText();
    this.unseenSaves++;
    if (!this.reading) void this.refresh();
    void this.enqueue(async () => {
      this.unseenSaves--;
      const { reading, bytes: before } = this;
      const saved = await readBytes(document);
      if (!reading || !saved) return;
      const { bytes = saved, converted, lacking, damaged } = repairSave(text, encoding, reading);
      if (converted) await this.writeUtf8(bytes);
      else if (sameBytes(bytes, saved)) await this.settle(saved, reading);
      else {
        await this.write(bytes, reading.encoding);
        await this.settle(bytes, reading);
      }

      const [name, { charset }] = [nameOf(document.uri), reading.file.facts];
      const reason = lacking?.length ? `${charset} lacks ${lacking.slice(0, 5).join(' ')}` : 'its CA now says so';
      const conversion = converted ? `${name} was saved as UTF-8, because ${reason}. ` : '';
      const loss = damaged ? `Bytes of ${name} that are not valid ${charset} could not be kept.` : '';
      const show = damaged ? showWarningMessage : showInformationMessage;
      if (converted || damaged) await keepCopy(this.context, document, before, show, (conversion + loss).trim());
    });
  }

  /** Reads a clean document in the charset that the user has picked. */
  choose(encoding: string): Promise<void> {
    return this.enqueue(async () => {
      this.preferences.choice = encoding;
      if (this.bytes) await this.show(this.bytes, this.read(this.bytes));
    });
  }

  /** Rewrites the file of a clean document. */
  convert(): Promise<void> {
    return this.enqueue(async () => {
      const { document, reading, bytes } = this;
      if (!reading) return;
      await this.writeUtf8(convertToUtf8(reading.file.text, reading));
      const message = `${nameOf(document.uri)} was converted from ${reading.facts.charset} to UTF-8.`;
      await keepCopy(this.context, document, bytes, showInformationMessage, message);
    });
  }

  private refreshIn(milliseconds: number): void {
    clearTimeout(this.refreshTimer);
    this.refreshTimer = setTimeout(() => this.document.isClosed || this.refresh(), milliseconds);
  }

  private get savedEncoding(): string {
    return this.reading?.encoding ?? this.encoding;
  }

  /** One step at a time, and a save waits for them all. */
  private enqueue(step: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(step).catch((error: Error) => {
      void showErrorMessage(plain(`The charset of ${nameOf(this.document.uri)} could not be kept: ${error.message}`));
    }));
  }

  private read(bytes: Uint8Array): EditorReading {
    const { preferences } = this;
    const reading = readForEditor(bytes, this.encoding, preferences);
    // A choice that agrees with the rule need not outlast a change of the file.
    if (reading.facts.source !== 'choice' && !preferences.setting) preferences.choice = undefined;
    return reading;
  }

  private adopt(reading: EditorReading): void {
    this.reading = reading;
    this.publish(this);
  }

  /** Makes the document show the bytes by this reading. */
  private async show(bytes: Uint8Array, reading: EditorReading): Promise<void> {
    const { document, misreadings } = this;
    const misreading = { bytes, encoding: document.encoding };
    this.unmended = undefined;
    this.isBehindFile = false;
    if (sameCharset(document.encoding, reading.encoding)) return this.adopt(reading);
    if (!document.isDirty) {
      misreadings.add(document.getText(), misreading, reading.file.text);
      await this.switchTo(reading.encoding);
    }
    const switched = sameCharset(document.encoding, reading.encoding);
    const garbled = (document.isDirty || misreadings.current()) && misreadings.affects(misreading, reading.encoding);
    // An edit to a hidden text could land after the save of a Replace in Files, and leave it dirty. The save mends it.
    if (garbled && (switched || editorsOf(document).length > 0)) await misreadings.mend(misreading, reading.encoding);
    else if (garbled) this.unmended = misreading;
    // Unless the text came from these bytes, as it has not after "Save As", their charset does not bind it.
    const bound = garbled || switched || declaredCharset(document.getText()) === charsetNamed(reading.encoding);
    this.isBehindFile = !bound;
    this.adopt(bound ? reading : readTextAlone(document.encoding));
  }

  private async switchTo(encoding: string, load = decodeAgain): Promise<void> {
    this.preferences.remember(encoding);
    await load(this.document, encoding);
    this.encoding = this.document.encoding;
  }

  /** After a save, the text is right as it stands: a new CA is followed only if that garbles nothing that was sure. */
  private async settle(bytes: Uint8Array, previous: EditorReading): Promise<void> {
    this.bytes = bytes;
    const reading = this.read(bytes);
    const free = isFallback(previous.facts) || !NON_ASCII.test(reading.file.text) || reading.facts.bom;
    if (free || sameCharset(reading.encoding, previous.encoding)) return this.show(bytes, reading);
    await this.show(bytes, readAs(bytes, previous.encoding, 'declared'));
  }

  private async write(bytes: Uint8Array, encoding: string): Promise<void> {
    const { document } = this;
    const { file } = readAs(bytes, encoding, 'choice');
    // VS Code may notice the new bytes before it has the new encoding.
    const misreading = { bytes, encoding: document.encoding };
    this.misreadings.add(readAs(bytes, document.encoding, 'choice').file.text, misreading, file.text);
    await vscode.workspace.fs.writeFile(document.uri, bytes);
    this.bytes = bytes;
    await this.switchTo(encoding, reload);
  }

  private async writeUtf8(bytes: Uint8Array): Promise<void> {
    this.preferences.choice = 'utf8';
    await this.write(bytes, 'utf8');
    await this.show(bytes, this.read(bytes));
  }
}

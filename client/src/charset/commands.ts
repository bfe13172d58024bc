import * as vscode from 'vscode';
import {
  type Charset,
  charsetNamed,
  decodeForEditor,
  isFallback,
  LIKELY_CHARSETS,
  listCharsets,
  previewOf,
  setEveryCharset,
  setFirstCharset,
  takeSamples,
  UTF8,
} from '../../../server/src/core/host';
import { nameOf, plain } from '../services';
import type { Charsets } from './charsets';
import { editText, readBytes } from './document';
import type { ExactFile } from './exact-file';
import { fileOf, isExact } from './uri';

const OPEN_COPY = 'Open Previous Version';

interface Item extends vscode.QuickPickItem {
  charset?: Charset;
}

async function pickCharset(bytes: Uint8Array, current: string, title: string): Promise<Charset | undefined> {
  const samples = takeSamples(bytes);
  const likely: Item[] = [];
  const others: Item[] = [];
  for (const charset of listCharsets()) {
    const { preview, fits } = previewOf(samples, charset);
    const description = (charset.foreign ? '' : plain(preview)) + (charset.name === current ? ' (current)' : '');
    (fits && LIKELY_CHARSETS.includes(charset) ? likely : others).push({ label: charset.name, description, charset });
  }
  const heading = (label: string): Item => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const items = [heading('charsets that fit the bytes'), ...likely, heading('other charsets'), ...others];
  const placeHolder = 'Pick the charset in which the text reads right';
  return (await vscode.window.showQuickPick(items, { title, placeHolder, matchOnDescription: true }))?.charset;
}

/** The text may be garbled, and converting it would make that for good. */
export const isInDoubt = ({ original: { facts } }: ExactFile): boolean =>
  isFallback(facts) || (facts.invalid === true && facts.source !== 'choice');

/** Gives the document that takes this one's place, unless the user cancels. A charset that is named also goes into CA. */
export async function reopenWithCharset(
  charsets: Charsets,
  document: vscode.TextDocument,
  named?: string,
  title = 'Reopen with Charset',
): Promise<vscode.TextDocument | undefined> {
  const bytes = await readBytes(fileOf(document.uri));
  if (!bytes) throw new Error('There is no file to reopen: save the record first.');
  const current = charsets.factsOf(document)?.charset ?? '';
  const charset = named ? charsetNamed(named) : await pickCharset(bytes, current, title);
  if (!charset) return undefined;
  const actual = decodeForEditor(bytes, charset.name).facts.charset;
  if (charsetNamed(actual).family !== charset.family)
    throw new Error(plain(`${nameOf(document.uri)} says that it is ${actual}, and its bytes agree.`));
  const reopened = await charsets.tabs.choose(document, charset.name);
  if (named) await editText(reopened, (text) => setFirstCharset(text, charset.name));
  return reopened;
}

const declareUtf8 = (document: vscode.TextDocument): Promise<void> =>
  editText(document, (text) => setEveryCharset(text, UTF8.name));

/** An edit of each CA, and a save. Undo takes it back like any other, and the next save then restores the old bytes. */
export async function convert(charsets: Charsets, shown: vscode.TextDocument): Promise<void> {
  const { fileSystem, copies, choices } = charsets;
  if (!isExact(shown.uri)) {
    await declareUtf8(shown);
    return void (shown.isUntitled || (await shown.save()));
  }
  const asRead = await fileSystem.load(shown.uri);
  const { parts } = asRead.original;
  const isMixed = new Set(parts.map(({ charset }) => charset)).size > 1;
  if (isMixed && parts.some(({ fallback }) => fallback))
    throw new Error(
      'Some games have no CA, so their text may be garbled. Give each its CA, save, and reopen the file.',
    );
  const document =
    isInDoubt(asRead) && !isMixed
      ? await reopenWithCharset(charsets, shown, undefined, 'Convert to UTF-8 from')
      : shown;
  if (!document) return;

  const file = await fileSystem.load(document.uri);
  const { bytes, facts } = file.current;
  const copy = await copies.keep(document.uri, bytes);
  await declareUtf8(document);
  file.isConverting = true;
  if (!document.isDirty) await fileSystem.write(document.uri, document.getText());
  else if (!(await document.save())) return;
  choices.set(fileOf(document.uri), undefined);

  const loss = facts.invalid ? ' Its invalid bytes are now U+FFFD.' : '';
  void vscode.window
    .showInformationMessage(plain(`${nameOf(document.uri)} was converted to UTF-8.${loss}`), OPEN_COPY)
    .then((picked) => picked && vscode.commands.executeCommand('vscode.open', copy));
  await copies.dropOld();
}

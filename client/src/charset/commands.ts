import * as vscode from 'vscode';
import {
  type Charset,
  charsetNamed,
  editorCharsets,
  isFallback,
  LIKELY_CHARSETS,
  readingOf,
  setEveryCharset,
  setFirstCharset,
  takeSamples,
  UTF8,
} from '../../../server/src/facade/charset';
import { nameOf, plain } from '../services';
import { editText } from './document';
import type { Guard } from './guard';

const SAVE = 'Save and Reopen';

interface Item extends vscode.QuickPickItem {
  charset?: Charset;
}

async function pickCharset(bytes: Uint8Array, current: string, title: string): Promise<Charset | undefined> {
  const samples = takeSamples(bytes);
  const likely: Item[] = [];
  const others: Item[] = [];
  for (const charset of editorCharsets()) {
    const { preview, fits } = readingOf(samples, charset);
    const isCurrent = charset === charsetNamed(current);
    const description = (charset.foreign ? '' : plain(preview)) + (isCurrent ? ' (current)' : '');
    const group = isCurrent || (fits && LIKELY_CHARSETS.includes(charset)) ? likely : others;
    group.push({ label: charset.name, description, charset });
  }
  const heading = (label: string): Item => ({ label, kind: vscode.QuickPickItemKind.Separator });
  const items = [heading('charsets that fit the bytes'), ...likely, heading('other charsets'), ...others];
  const placeHolder = 'Pick the charset in which the text reads right';
  return (await vscode.window.showQuickPick(items, { title, placeHolder, matchOnDescription: true }))?.charset;
}

/** Says whether the file now holds the text. */
async function save(guard: Guard): Promise<boolean> {
  if (guard.document.isDirty && !(await guard.document.save())) return false;
  await guard.refresh();
  return !guard.document.isDirty;
}

/** A charset that is named, as by a quick fix, also goes into CA. */
export async function reopenWithCharset(guard: Guard, named?: string): Promise<void> {
  const { document } = guard;
  await guard.refresh();
  if (!guard.bytes) throw new Error('There is no file to reopen: save the record first.');
  const charset = named
    ? charsetNamed(named)
    : await pickCharset(guard.bytes, document.encoding, 'Reopen with Charset');
  if (!charset?.editor) return;
  if (document.isDirty) {
    const question = plain(`${nameOf(document.uri)} must be saved before it can be read as ${charset.name}.`);
    if (!(await vscode.window.showInformationMessage(question, SAVE)) || !(await save(guard))) return;
  }
  await guard.choose(charset.editor);
  if (named) await editText(document, (text) => setFirstCharset(text, charset.name));
}

export async function convert(guard: Guard): Promise<void> {
  const { document } = guard;
  await guard.refresh();
  if (!guard.bytes) return editText(document, (text) => setEveryCharset(text, UTF8.name));
  if (!(await save(guard)) || !guard.reading) return;

  // Converting a misread text would make its garbled form the real one.
  const { facts } = guard.reading;
  if (isFallback(facts) || (facts.invalid && facts.source !== 'choice')) {
    const charset = await pickCharset(guard.bytes, document.encoding, 'Convert to UTF-8 from');
    if (!charset?.editor || !(await save(guard))) return;
    await guard.choose(charset.editor);
  }
  const { file } = guard.reading;
  if (file.facts.charset === UTF8.name) await editText(document, (text) => setEveryCharset(text, UTF8.name));
  else await guard.convert();
  await save(guard);
}

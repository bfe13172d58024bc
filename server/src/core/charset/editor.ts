import { decode, lackingCharacters, NON_ASCII, NON_ASCII_RUNS } from './codec';
import { type ByteFacts, type DecodedFile, decodeFile, isFallback } from './file';
import { type Charset, charsetNamed, GB18030, GBK, isWide, LATIN1, UTF8 } from './names';
import { type Run, splice, traceRuns } from './splice';

/** How VS Code is to show a file. */
export interface EditorReading {
  /** VS Code's name for the charset. */
  encoding: string;
  /** The bytes in that charset. */
  file: DecodedFile;
  /** What the checks are told. */
  facts: ByteFacts;
}

/** What the user has said about a file's charset, in VS Code's names. */
export interface Preferences {
  /** For this file. It beats everything. */
  choice?: string;
  /** For all files. As in VS Code, a byte order mark beats it. */
  setting?: string;
  /** VS Code's own guess, which serves where the rule has nothing to go on. */
  guess?: string;
}

export const sameCharset = (a: string, b: string): boolean => charsetNamed(a) === charsetNamed(b);

export function readAs(bytes: Uint8Array, encoding: string, source: ByteFacts['source']): EditorReading {
  const file = decodeFile(bytes, encoding);
  file.facts = { ...file.facts, source, ascii: !file.facts.bom && !NON_ASCII.test(file.text) };
  return { encoding, file, facts: file.facts };
}

/** For a text that stands for no bytes. If it once did, it may still show the invalid ones. */
export function readTextAlone(encoding: string, before?: EditorReading): EditorReading {
  const reading = readAs(new Uint8Array(), encoding, 'choice');
  reading.facts.invalid = before?.file.facts.invalid;
  return reading;
}

function readByRule(bytes: Uint8Array): EditorReading {
  const file = decodeFile(bytes);
  const { facts, text } = file;
  const charset = charsetNamed(facts.charset);
  // Files that say GBK may use the four-byte codes of its successor, which VS Code reads only under that name.
  if (charset === GBK && !facts.invalid && lackingCharacters(text, GBK).length > 0)
    return readAs(bytes, GB18030.codec, facts.source);
  if (charset.editor) return { encoding: charset === UTF8 && facts.bom ? 'utf8bom' : charset.editor, file, facts };
  if (!facts.bom && !NON_ASCII.test(text)) return readAs(bytes, UTF8.codec, 'default');
  return { ...readAs(bytes, LATIN1.editor as string, 'stand-in'), facts: { ...facts, source: 'stand-in' } };
}

/** The rule of `decodeFile`, within what VS Code can do. `current` serves for a file that the rule refuses. */
export function readForEditor(bytes: Uint8Array, current: string, preferences: Preferences): EditorReading {
  let ruled: EditorReading;
  try {
    ruled = readByRule(bytes);
  } catch {
    return readAs(bytes, current, 'choice');
  }
  const { choice, setting, guess } = preferences;
  const chosen = choice ?? (ruled.facts.bom ? undefined : setting) ?? (isFallback(ruled.facts) ? guess : undefined);
  if (chosen === undefined || (ruled.facts.bom && ruled.facts.source === 'stand-in')) return ruled;
  return sameCharset(chosen, ruled.encoding) && !isFallback(ruled.facts)
    ? { ...ruled, encoding: chosen }
    : readAs(bytes, chosen, 'choice');
}

/** The part of a text that depends on the charset. Decoders differ in how many replacement characters they give. */
export const fingerprint = (text: string): string =>
  (text.match(NON_ASCII_RUNS) ?? []).join(' ').replace(/\ufffd+/g, '\ufffd');

/** Takes a text that was read in the wrong charset and perhaps edited, and gives it as if read in the right one. */
export function reread(text: string, bytes: Uint8Array, wrong: Charset, right: Charset): string {
  if (wrong.foreign || isWide(right))
    return fingerprint(text) === fingerprint(decodeFile(bytes, wrong.name).text)
      ? decodeFile(bytes, right.name).text
      : text;
  const parts: string[] = [];
  let traced: Run[] = [];
  let from = 0;
  const rereadUpTo = (end: number): void => {
    parts.push(decode(splice(text.slice(from, end), traced, wrong), right));
    traced = [];
  };
  for (const run of traceRuns(text, bytes, wrong)) {
    if (run.bytes) traced.push({ ...run, start: run.start - from });
    else {
      rereadUpTo(run.start);
      parts.push(run.text);
      from = run.start + run.text.length;
    }
  }
  rereadUpTo(text.length);
  return parts.join('').replace(/^\ufeff/, '');
}

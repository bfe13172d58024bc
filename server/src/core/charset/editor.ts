// What an editor needs besides `decodeFile` and `encodeFile`.
import { decode, encode, joinBytes, REPLACEMENT } from './codec';
import { declaredCharset, namesOtherCharset } from './declaration';
import { notWritten } from './error';
import { type DecodedFile, decodeFile } from './file';
import { hasMixedLineEnds, restoreLineEnds, withLineFeeds } from './line-ends';
import { charsetNamed, UTF8 } from './names';
import { codesOf } from './odd-codes';
import { pairOccurrences } from './pairing';

/** Whether an editor that reads and writes UTF-8, with one kind of line end, keeps this file whatever is typed. */
export const isPlainUtf8 = ({ text, facts }: DecodedFile): boolean =>
  facts.charset === UTF8.name &&
  !facts.invalid &&
  !hasMixedLineEnds(text) &&
  (facts.bom || facts.source === 'valid-utf8' || facts.source === 'choice' || !namesOtherCharset(text, UTF8));

/** A choice outlasts changes to the file, so it gives way to one that is plainly Unicode, as after a conversion. */
export function decodeForEditor(bytes: Uint8Array, choice?: string): Required<DecodedFile> {
  if (choice === undefined) return decodeFile(bytes);
  const { text, facts } = decodeFile(bytes, UTF8.name);
  const isUtf8 = !facts.invalid && (facts.bom || declaredCharset(text) === UTF8);
  const hasWideMark = bytes[0] + bytes[1] === 0xfe + 0xff;
  return decodeFile(bytes, isUtf8 || hasWideMark ? undefined : choice);
}

/**
 * Whether VS Code's search may have meant another place than one of these, in a file that VS Code reads as this text.
 * It counts three bytes for each invalid one in a line, and does not take a lone CR for a line end.
 */
export function searchMiscounts(text: string, places: { line: number; character: number }[]): boolean {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const firstLoneCr = lines.findIndex((line) => line.endsWith('\r'));
  return places.some(
    ({ line, character }) =>
      (firstLoneCr >= 0 && line >= firstLoneCr) || lines[line]?.slice(0, character).includes(REPLACEMENT),
  );
}

/** Holds the occurrence of a typed character among bytes. It is never half of a character. */
const PLACEHOLDER = '\0';

/**
 * Takes a text that came from a `wrong` reading of a file, with edits, and gives it as if they had been made in the
 * `right` one. Both are readings of the same bytes.
 */
export function carryEdits(edited: string, wrong: Required<DecodedFile>, right: DecodedFile): string {
  if (withLineFeeds(edited) === withLineFeeds(wrong.text)) return right.text;
  const text = restoreLineEnds(edited, wrong.text);
  if (wrong.text === right.text) return text;
  const charset = charsetNamed(right.facts.charset);
  const refusal = notWritten('invalid-bytes', `it was edited while it was not read as ${charset.name}`);
  if (charset.foreign || wrong.parts.some((part) => part.charset.foreign)) throw refusal;

  const occurrences = Array.from(text.matchAll(/\0|[^\0-\x7f]/gu), (match) => ({ at: match.index, char: match[0] }));
  const codes = codesOf(wrong.parts, () => true);
  const pairs = pairOccurrences(wrong.text, codes, text, occurrences);
  const typed = occurrences.filter((occurrence) => !pairs.has(occurrence)).map(({ char }) => char);
  if (typed.includes(REPLACEMENT)) throw refusal;

  const pieces: Uint8Array[] = [];
  let copied = 0;
  for (const occurrence of occurrences) {
    pieces.push(
      encode(text.slice(copied, occurrence.at), UTF8),
      pairs.get(occurrence)?.bytes ?? encode(PLACEHOLDER, UTF8),
    );
    copied = occurrence.at + occurrence.char.length;
  }
  const bytes = joinBytes([...pieces, encode(text.slice(copied), UTF8)]);
  const reread = (right.parts?.length ?? 1) > 1 ? decodeFile(bytes).text : decode(bytes, charset);
  let next = 0;
  return reread.replaceAll(PLACEHOLDER, () => typed[next++]);
}

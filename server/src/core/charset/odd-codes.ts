// An odd code is one that encoding its character would not give back: invalid bytes, which all read as U+FFFD, or the
// second of two codes for one character, such as ED40 in Shift_JIS.
import { decode, encode, sameBytes } from './codec';
import type { Part } from './file';
import type { Charset } from './names';
import { groupBy, pairOccurrences, type Occurrence } from './pairing';

/** A character, and the bytes that it was read from. */
export interface OddCode extends Occurrence {
  bytes: Uint8Array;
  charset: Charset;
}

const LONGEST_CODE = 4;

/** The first code is what must be taken off the bytes for just their first character to go. */
function firstCode(bytes: Uint8Array, charset: Charset): { length: number; char: string } | undefined {
  const whole = decode(bytes, charset);
  for (let length = 1; length <= LONGEST_CODE; length++) {
    const char = decode(bytes.subarray(0, length), charset);
    if (char + decode(bytes.subarray(length), charset) === whole) return { length, char };
  }
  return undefined;
}

/** Calls `visit` for each character outside ASCII, with the span of its bytes in the part. */
function walk(
  { text, bytes, charset }: Part,
  visit: (at: number, char: string, start: number, end: number, isOdd: boolean) => void,
): void {
  const usualCodes = new Map<number, { char: string; code?: Uint8Array }>();
  for (let at = 0, start = 0; at < text.length;) {
    const point = text.codePointAt(at) as number;
    if (point < 128) {
      at++;
      start++;
      continue;
    }
    let usual = usualCodes.get(point);
    if (!usual) {
      const char = String.fromCodePoint(point);
      const code = encode(char, charset);
      usualCodes.set(point, (usual = { char, code: decode(code, charset) === char ? code : undefined }));
    }
    const isUsual = usual.code?.every((byte, index) => bytes[start + index] === byte);
    const odd = isUsual ? undefined : firstCode(bytes.subarray(start, start + 3 * LONGEST_CODE), charset);
    const char = odd?.char || usual.char;
    const end = start + (odd?.length ?? usual.code?.length ?? 1);
    visit(at, char, start, end, !isUsual);
    at += char.length;
    start = end;
  }
}

/** The codes of the wanted characters, at their offsets in the whole text. */
export function codesOf(parts: Part[], isWanted: (char: string) => boolean): OddCode[] {
  const codes: OddCode[] = [];
  let offset = 0;
  for (const part of parts) {
    const { text, bytes, charset } = part;
    if (!charset.foreign) {
      walk(part, (at, char, start, end) => {
        if (isWanted(char)) codes.push({ at: offset + at, char, charset, bytes: bytes.subarray(start, end) });
      });
    }
    offset += text.length;
  }
  return codes;
}

/** The occurrences of an edited text whose characters have an odd code somewhere in the file, with the bytes that each had. */
export function traceOddCodes(original: string, parts: Part[], edited: string): OddCode[] {
  const oddChars = new Set<string>();
  for (const part of parts)
    if (!part.charset.foreign) walk(part, (_at, char, _start, _end, isOdd) => isOdd && oddChars.add(char));
  if (oddChars.size === 0) return [];

  const sources = codesOf(parts, (char) => oddChars.has(char));
  const pattern = new RegExp([...oddChars].sort((a, b) => b.length - a.length).join('|'), 'g');
  const occurrences = Array.from(edited.matchAll(pattern), (match) => ({ at: match.index, char: match[0] }));
  const pairs = pairOccurrences(original, sources, edited, occurrences);
  // Where a character has the same code throughout, as the one cut letter of a name has, a copy gets that code too.
  const onlyCodes = new Map<string, OddCode>();
  for (const [char, [first, ...rest]] of groupBy(sources, (code) => code.char))
    if (rest.every(({ bytes }) => sameBytes(bytes, first.bytes))) onlyCodes.set(char, first);
  return occurrences.flatMap((occurrence) => {
    const source = pairs.get(occurrence) ?? onlyCodes.get(occurrence.char);
    return source ? { ...source, at: occurrence.at } : [];
  });
}

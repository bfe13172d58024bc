import {
  CONTROL_CODE,
  decode,
  encode,
  hasInvalidBytes,
  joinBytes,
  lackingCharacters,
  NON_ASCII,
  REPLACEMENT,
  sameBytes,
} from './codec';
import { firstDeclaration, hasDoubtfulSyntax } from './declaration';
import {
  ASCII,
  type Charset,
  charsetNamed,
  findCharset,
  isWide,
  LATIN1,
  UTF16BE,
  UTF16LE,
  UTF32BE,
  UTF32LE,
  UTF8,
} from './names';
import { type Samples, takeSamples } from './readings';
import { splice, traceRuns, untracedText } from './splice';

/** What the bytes of a file showed. The protocol carries only text, so this travels beside it. */
export interface ByteFacts {
  /** What the text was read in, and will be saved in. */
  charset: string;
  /** The step of the rule that decided. `stand-in`: the editor lacks the file's charset, and shows its raw bytes. */
  source: 'choice' | 'bom' | 'valid-utf8' | 'declared' | 'default' | 'stand-in';
  bom?: boolean;
  ascii?: boolean;
  /** Replacement characters in the text stand for bytes that the charset does not allow. */
  invalid?: boolean;
  /** Another charset was chosen for bytes that the rule would read as UTF-8. */
  alsoUtf8?: boolean;
  /** For previews in other charsets. */
  samples?: Samples;
  /** The text is in an editor, so it may have characters that the bytes had not. */
  live?: boolean;
}

export interface DecodedFile {
  text: string;
  facts: ByteFacts;
  /** Absent for a file that does not exist yet. */
  bytes?: Uint8Array;
}

/** UTF-32LE's mark begins with UTF-16LE's. */
const MARKS = new Map<Charset, number[]>([
  [UTF8, [0xef, 0xbb, 0xbf]],
  [UTF32LE, [0xff, 0xfe, 0, 0]],
  [UTF32BE, [0, 0, 0xfe, 0xff]],
  [UTF16LE, [0xff, 0xfe]],
  [UTF16BE, [0xfe, 0xff]],
]);

function markedCharset(bytes: Uint8Array): Charset | undefined {
  for (const [charset, mark] of MARKS) if (mark.every((byte, at) => bytes[at] === byte)) return charset;
  return undefined;
}

const markOf = (charset: Charset, bom?: boolean): Uint8Array => Uint8Array.from((bom && MARKS.get(charset)) || []);

/** Read by the rule, such a file would only seem to have no game. */
function refuseUnmarkedWide(bytes: Uint8Array): void {
  if (bytes[0] !== 0 && bytes[1] !== 0) return;
  for (const charset of [UTF32LE, UTF32BE, UTF16LE, UTF16BE]) {
    if (!/^[\t\n\r -~]*\(\s*;/.test(decode(bytes.subarray(0, 4096), charset))) continue;
    throw new Error(`this is ${charset.name} with no byte order mark; read it with --encoding ${charset.name}`);
  }
}

/** Valid UTF-8, and not just ASCII. */
const isUtf8 = (bytes: Uint8Array, text: string): boolean =>
  text.length < bytes.length && !hasInvalidBytes(bytes, UTF8, text);

function decodeAs(bytes: Uint8Array, charset: Charset, source: ByteFacts['source']): Required<DecodedFile> {
  const bom = markedCharset(bytes) === charset;
  const body = bytes.subarray(markOf(charset, bom).length);
  const text = decode(body, charset);
  const invalid = hasInvalidBytes(body, charset, text);
  const samples = isWide(charset) || (bom && !invalid) ? undefined : takeSamples(body);
  const alsoUtf8 = source === 'choice' && charset.kind !== 'unicode' && isUtf8(bytes, decode(bytes, UTF8));
  return { text, bytes, facts: { charset: charset.name, source, bom, invalid, alsoUtf8, samples } };
}

/** The charset that the first game's CA gives to bytes that have no mark, if it gives one. */
export function declaredCharset(view: string): Charset | undefined {
  const label = firstDeclaration(view);
  const charset = label === undefined ? undefined : findCharset(label);
  return charset && charset !== ASCII && !isWide(charset) ? charset : undefined;
}

/** The user's choice; else a byte order mark; else UTF-8 if valid and not just ASCII; else CA; else ISO-8859-1. */
export function decodeFile(bytes: Uint8Array, chosen?: string): Required<DecodedFile> {
  const marked = markedCharset(bytes);
  if (chosen !== undefined) {
    const charset = charsetNamed(chosen);
    return decodeAs(bytes, marked?.family === charset.family && !/[bl]e$/i.test(chosen) ? marked : charset, 'choice');
  }
  if (marked) return decodeAs(bytes, marked, 'bom');
  refuseUnmarkedWide(bytes);

  const text = decode(bytes, UTF8);
  if (isUtf8(bytes, text)) return { text, bytes, facts: { charset: UTF8.name, source: 'valid-utf8' } };
  const declared = declaredCharset(text);
  const source = declared ? 'declared' : 'default';
  if (text.includes(REPLACEMENT) || declared?.foreign) return decodeAs(bytes, declared ?? LATIN1, source);
  return { text, bytes, facts: { charset: (declared ?? UTF8).name, source, ascii: true } };
}

/** Nothing but the last step of the rule speaks for the charset. */
export const isFallback = ({ source, ascii }: ByteFacts): boolean => source === 'default' && !ascii;

/** The charset may well be wrong, and in the right one the brackets may be others: repairs would then cut characters. */
export function isSyntaxInDoubt(text: string, { source, ascii, invalid, charset }: ByteFacts): boolean {
  if (ascii) return false;
  if (invalid) return hasDoubtfulSyntax(text, /\ufffd/);
  const guessed = source === 'default' || source === 'stand-in' || (charset === LATIN1.name && CONTROL_CODE.test(text));
  return guessed && hasDoubtfulSyntax(text, NON_ASCII);
}

export interface Encoded {
  bytes: Uint8Array;
  /** New characters that the charset cannot hold. */
  lacking: string[];
  /** Some bytes of the original, still shown in the text, could not be carried over. */
  damaged: boolean;
}

/** Encodes an edited text. Invalid bytes, and second codes of a character, stay as they were where the text did. */
export function encodeKeepingBytes(text: string, original: DecodedFile): Encoded {
  const { bom, invalid, ascii } = original.facts;
  const charset = charsetNamed(original.facts.charset);
  const mark = markOf(charset, bom);
  const body = original.bytes?.subarray(mark.length);
  const exact = !body || ascii || (!invalid && (charset === UTF8 || sameBytes(encode(original.text, charset), body)));
  if (exact || charset.foreign) {
    return {
      bytes: joinBytes([mark, encode(text, charset)]),
      lacking: lackingCharacters(text, charset),
      damaged: !exact,
    };
  }
  const runs = traceRuns(text, body, charset);
  const fresh = untracedText(runs);
  return {
    bytes: joinBytes([mark, splice(text, runs, charset)]),
    lacking: lackingCharacters(invalid ? fresh.replaceAll(REPLACEMENT, '') : fresh, charset),
    damaged: invalid === true && fresh.includes(REPLACEMENT),
  };
}

/** The bytes of an edited text, in the file's own charset. Throws, with a message for the user, if anything would be lost. */
export function encodeFile(text: string, original: DecodedFile): Uint8Array {
  const { charset } = original.facts;
  const refuse = (reason: string): Error => new Error(`not written, because ${reason}`);
  if (isSyntaxInDoubt(original.text, original.facts)) {
    throw refuse(
      `it may not be ${charset}, and in another charset some brackets or backslashes are halves of characters; name its charset in CA or with --encoding`,
    );
  }
  const { bytes, lacking, damaged } = encodeKeepingBytes(text, original);
  if (damaged) throw refuse(`it has bytes that would not survive being saved as ${charset}`);
  if (lacking.length > 0) throw refuse(`${charset} lacks ${lacking.slice(0, 5).join(' ')}; convert the file to UTF-8`);
  return bytes;
}

import { CONTROL_CODE, decode, hasInvalidBytes, joinBytes, NON_ASCII, REPLACEMENT } from './codec';
import { declaredCharset, hasDoubtfulSyntax, namesOtherCharset, sectionsOf, usableCharset } from './declaration';
import { encodeParts } from './encode';
import { notWritten } from './error';
import { type Charset, charsetNamed, isWide, LATIN1, UTF16BE, UTF16LE, UTF32BE, UTF32LE, UTF8 } from './names';
import { type Samples, takeSamples } from './previews';

/** What the bytes of a file showed. The protocol carries only text, so this travels beside it. */
export interface ByteFacts {
  /** What the text was read in, and will be saved in; but see `ownCharset`. */
  charset: string;
  /** The step of the rule that decided. */
  source: 'choice' | 'bom' | 'valid-utf8' | 'declared' | 'default';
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

/** Games in a row that were read in one charset. */
export interface Part {
  text: string;
  bytes: Uint8Array;
  charset: Charset;
  /** Some bytes are not valid in the charset. */
  invalid: boolean;
  /** Nothing but the last step of the rule speaks for the charset. */
  fallback: boolean;
}

export interface DecodedFile {
  text: string;
  facts: ByteFacts;
  /** Absent for a file that does not exist yet. */
  bytes?: Uint8Array;
  /** All the text and all the bytes, but for a byte order mark. Absent likewise. */
  parts?: Part[];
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

/** UTF-16 or UTF-32 with no byte order mark. Only one of them makes `(;` of such bytes. */
function unmarkedWideCharset(bytes: Uint8Array): Charset | undefined {
  if (bytes[0] !== 0 && bytes[1] !== 0) return undefined;
  const start = bytes.subarray(0, 4096);
  return [UTF32LE, UTF32BE, UTF16LE, UTF16BE].find((charset) => /^[\t\n\r -~]*\(\s*;/.test(decode(start, charset)));
}

/** Valid UTF-8, and not just ASCII. */
const isUtf8 = (bytes: Uint8Array, text: string): boolean =>
  text.length < bytes.length && !hasInvalidBytes(bytes, UTF8, text);

function decodePart(bytes: Uint8Array, charset: Charset, fallback = false): Part {
  const text = decode(bytes, charset);
  return { text, bytes, charset, fallback, invalid: hasInvalidBytes(bytes, charset, text) };
}

function decodeAs(bytes: Uint8Array, charset: Charset, source: ByteFacts['source']): Required<DecodedFile> {
  const bom = markedCharset(bytes) === charset;
  const part = decodePart(bytes.subarray(markOf(charset, bom).length), charset, source === 'default');
  const { text, invalid } = part;
  const samples = isWide(charset) || (bom && !invalid) ? undefined : takeSamples(part.bytes);
  const alsoUtf8 = source === 'choice' && charset.kind !== 'unicode' && isUtf8(bytes, decode(bytes, UTF8));
  return { text, bytes, parts: [part], facts: { charset: charset.name, source, bom, invalid, alsoUtf8, samples } };
}

/** A game with no CA is read as the first game is. If that has none either, they are UTF-8 if they all can be. */
function decodeEachGame(bytes: Uint8Array): Required<DecodedFile> {
  const sections = sectionsOf(decode(bytes, LATIN1)).map(({ start, end, declared }) => ({
    declared,
    bytes: bytes.subarray(start, end),
  }));
  const first = sections[0].declared;
  const fallback = !first && sections.some((each) => !each.declared && decodePart(each.bytes, UTF8).invalid);
  const charset = first ?? (fallback ? LATIN1 : UTF8);
  const parts = sections.map((each) => decodePart(each.bytes, each.declared ?? charset, fallback && !each.declared));
  const facts: ByteFacts = {
    charset: charset.name,
    source: fallback ? 'default' : 'declared',
    invalid: parts.some(({ invalid }) => invalid),
    samples: takeSamples((parts.find((part) => part.fallback || part.invalid) ?? parts[0]).bytes),
  };
  return { text: parts.map(({ text }) => text).join(''), bytes, parts, facts };
}

/**
 * The user's choice; else a byte order mark; else UTF-8 if valid and not just ASCII; else each game's CA; else
 * ISO-8859-1. Throws only for a choice that is no charset.
 */
export function decodeFile(bytes: Uint8Array, chosen?: string): Required<DecodedFile> {
  const marked = markedCharset(bytes);
  if (chosen !== undefined) {
    const charset = charsetNamed(chosen);
    return decodeAs(bytes, marked?.family === charset.family && !/[bl]e$/i.test(chosen) ? marked : charset, 'choice');
  }
  const evident = marked ?? unmarkedWideCharset(bytes);
  if (evident) return decodeAs(bytes, evident, 'bom');

  const text = decode(bytes, UTF8);
  const parts = [{ text, bytes, charset: UTF8, invalid: false, fallback: false }];
  if (isUtf8(bytes, text)) return { text, bytes, parts, facts: { charset: UTF8.name, source: 'valid-utf8' } };
  const declared = declaredCharset(text);
  const source = declared ? 'declared' : 'default';
  // ISO-2022-JP is all ASCII bytes, with escape codes.
  const hasEscapes = text.includes('\x1b') && sectionsOf(text).some((section) => section.declared?.foreign);
  if (!text.includes(REPLACEMENT) && !hasEscapes)
    return { text, bytes, parts, facts: { charset: (declared ?? UTF8).name, source, ascii: true } };
  return namesOtherCharset(text, declared) ? decodeEachGame(bytes) : decodeAs(bytes, declared ?? LATIN1, source);
}

/** Whether a later game that names a charset is read and written in that one, and not in `facts.charset`. */
const followsEachCa = ({ source }: ByteFacts): boolean => source === 'declared' || source === 'default';

/** The charset of a game with this CA, where that decides and not `facts.charset`. `start` is the game's offset. */
export const ownCharset = (facts: ByteFacts, start: number, label: string | undefined): Charset | undefined =>
  start > 0 && followsEachCa(facts) ? usableCharset(label) : undefined;

/** Nothing but the last step of the rule speaks for the charset. */
export const isFallback = ({ source, ascii }: ByteFacts): boolean => source === 'default' && !ascii;

/** The charset may well be wrong, and in the right one the brackets may be others: repairs would then cut characters. */
export function isSyntaxInDoubt(text: string, { source, ascii, invalid, charset }: ByteFacts): boolean {
  if (ascii) return false;
  if (invalid) return hasDoubtfulSyntax(text, /\ufffd/);
  const guessed = source === 'default' || (charset === LATIN1.name && CONTROL_CODE.test(text));
  return guessed && hasDoubtfulSyntax(text, NON_ASCII);
}

/** As `encodeFile`, for edits that a person made and saw, which no doubt about the brackets can have led astray. */
export function encodeTyped(text: string, original: DecodedFile): Uint8Array {
  if (original.bytes && text === original.text) return original.bytes;
  const { charset, bom } = original.facts;
  return joinBytes([markOf(charsetNamed(charset), bom), ...encodeParts(text, original, followsEachCa(original.facts))]);
}

/**
 * The bytes of an edited text: each game in its own charset, and each character that the edits left alone in the bytes
 * that it had. Throws a `SgfError` if anything would be lost.
 */
export function encodeFile(text: string, original: DecodedFile): Uint8Array {
  if (text !== original.text && isSyntaxInDoubt(original.text, original.facts)) {
    throw notWritten(
      'doubtful-charset',
      `it may not be ${original.facts.charset}, and in another charset some brackets or backslashes are halves of characters; name its charset in CA or with --encoding`,
    );
  }
  return encodeTyped(text, original);
}

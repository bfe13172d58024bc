import type { SgfError } from '../error';
import type { Span } from '../syntax/edit';
import {
  CONTROL_CODE,
  decode,
  encode,
  joinBytes,
  lackingCharacters,
  NON_ASCII,
  NON_ASCII_RUNS,
  REPLACEMENT,
  sameBytes,
} from './codec';
import { declaredCharset, sectionsOf } from './declaration';
import { notWritten } from './error';
import type { DecodedFile, Part } from './file';
import { type Charset, charsetNamed, LATIN1, UTF8 } from './names';
import { type OddCode, traceOddCodes } from './odd-codes';

/** A span of the edited text, and the charset that it is written in. */
interface Target extends Span {
  charset: Charset;
}

const invalidBytes = ({ name }: Charset): SgfError =>
  notWritten('invalid-bytes', `it has bytes that would not survive being saved as ${name}`);

/** Finds the part of the original that shares a word outside ASCII with a text. */
function partFinder(parts: Part[]): (text: string) => Part | undefined {
  let byWord: Map<string, Part> | undefined;
  return (text) => {
    if (!byWord) {
      byWord = new Map();
      for (const part of parts) for (const [word] of part.text.matchAll(NON_ASCII_RUNS)) byWord.set(word, part);
    }
    for (const [word] of text.matchAll(NON_ASCII_RUNS)) if (byWord.has(word)) return byWord.get(word);
    return undefined;
  };
}

/** Each game goes by its CA. But whoever changes a CA may mean "read it so", and converting would fix garbled text for good. */
function targetsByCa(text: string, { facts, parts = [] }: DecodedFile): Target[] {
  const findPart = partFinder(parts);
  const known = new Set(parts.flatMap(({ charset, fallback }) => (fallback ? [] : charset)));
  const isInDoubt = parts.some(({ fallback }) => fallback);
  let undeclared = charsetNamed(facts.charset);

  function charsetFor(declared: Charset, span: Span): Charset {
    const source = known.has(declared) && !isInDoubt ? undefined : findPart(text.slice(span.start, span.end));
    if (!source || source.charset.family === declared.family) return declared;
    const isMisread = source.charset === LATIN1 && CONTROL_CODE.test(source.text);
    if (source.fallback || source.invalid || isMisread) return source.charset;
    if (declared === UTF8 || known.has(declared)) return declared;
    const reason = `CA now says ${declared.name}, but the text was read as ${source.charset.name}`;
    throw notWritten('changed-charset', `${reason}; read the file as ${declared.name}, or convert it to UTF-8`);
  }

  return sectionsOf(text).map(({ declared, ...span }) => {
    const charset = declared ? charsetFor(declared, span) : undeclared;
    if (span.start === 0 && !isInDoubt) undeclared = charset;
    return { ...span, charset };
  });
}

/** One charset for all. A chosen one gives way only to a CA that was changed to UTF-8. */
function soleTarget(text: string, { facts, text: original }: DecodedFile): Target {
  const charset = charsetNamed(facts.charset);
  const isConverted =
    charset.kind !== 'unicode' &&
    !facts.invalid &&
    declaredCharset(text) === UTF8 &&
    declaredCharset(original) !== UTF8;
  return { start: 0, end: text.length, charset: isConverted ? UTF8 : charset };
}

function encodeTarget(text: string, { start, end, charset }: Target, kept: OddCode[], hadInvalid: boolean): Uint8Array {
  const pieces: Uint8Array[] = [];
  let copied = start;
  for (const { at, char, bytes } of kept) {
    if (at > copied) pieces.push(encode(text.slice(copied, at), charset));
    pieces.push(bytes);
    copied = at + char.length;
  }
  pieces.push(encode(text.slice(copied, end), charset));
  const bytes = pieces.length === 1 ? pieces[0] : joinBytes(pieces);

  const own = text.slice(start, end);
  const keptInvalid = kept.filter(({ char }) => char === REPLACEMENT).length;
  if (hadInvalid && own.split(REPLACEMENT).length - 1 > keptInvalid) throw invalidBytes(charset);
  if ((charset === UTF8 && kept.length === 0) || decode(bytes, charset) === own) return bytes;
  const keptChars = new Set(kept.map(({ char }) => char));
  const lacking = lackingCharacters(own, charset).filter((char) => !keptChars.has(char));
  // Otherwise an invalid byte has joined its new neighbour to make a character.
  if (lacking.length === 0) throw invalidBytes(charset);
  const reason = `${charset.name} lacks ${lacking.slice(0, 5).join(' ')}; convert the file to UTF-8`;
  throw notWritten('unencodable-character', reason);
}

/** The bytes of an edited text, in pieces and without a byte order mark. Throws if they would not read as that text. */
export function encodeParts(text: string, original: DecodedFile, followsEachCa: boolean): Uint8Array[] {
  const { parts = [], facts } = original;
  // In these charsets a character has no bytes of its own to keep.
  for (const part of parts)
    if (part.charset.foreign && !sameBytes(encode(part.text, part.charset), part.bytes))
      throw invalidBytes(part.charset);
  const isPlain = parts.every(({ charset, invalid }) => charset === UTF8 && !invalid);
  if (isPlain && facts.ascii && !NON_ASCII.test(text)) return [encode(text, UTF8)];

  const codes = isPlain ? [] : traceOddCodes(original.text, parts, text);
  let next = 0;
  return (followsEachCa ? targetsByCa(text, original) : [soleTarget(text, original)]).map((target) => {
    const first = next;
    while (next < codes.length && codes[next].at < target.end) next++;
    const kept = codes.slice(first, next).filter(({ charset }) => charset.family === target.charset.family);
    return encodeTarget(text, target, kept, facts.invalid === true);
  });
}

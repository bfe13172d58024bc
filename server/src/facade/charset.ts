// What the client needs to open and save files by the same rule as the command line.
export { sameBytes } from '../core/charset/codec';
export { carryEdits, decodeForEditor, isPlainUtf8 } from '../core/charset/editor';
export { CharsetError } from '../core/charset/error';
export { type ByteFacts, type DecodedFile, decodeFile, encodeTyped, isFallback } from '../core/charset/file';
export { restoreLineEnds, withLineFeeds } from '../core/charset/line-ends';
export { type Charset, charsetNamed, findCharset, LIKELY_CHARSETS, listCharsets, UTF8 } from '../core/charset/names';
export { readingOf, takeSamples } from '../core/charset/readings';
export { setEveryCharset, setFirstCharset } from '../core/edits/charset';
export type { Edit } from '../core/syntax/edit';

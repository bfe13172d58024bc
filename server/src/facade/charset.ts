// What the client needs to open and save files by the same rule as the command line.
export { NON_ASCII, sameBytes } from '../core/charset/codec';
export {
  type EditorReading,
  fingerprint,
  type Preferences,
  readAs,
  readForEditor,
  readTextAlone,
  reread,
  sameCharset,
} from '../core/charset/editor';
export { declaredCharset, decodeFile, isFallback } from '../core/charset/file';
export { type Charset, charsetNamed, editorCharsets, LIKELY_CHARSETS, UTF8 } from '../core/charset/names';
export { readingOf, takeSamples } from '../core/charset/readings';
export { setEveryCharset, setFirstCharset } from '../core/edits/charset';
export { convertToUtf8, repairSave } from '../core/edits/convert';
export type { Edit } from '../core/syntax/edit';

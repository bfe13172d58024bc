// What the client needs to open and save files by the same rule as the command line.
export { NON_ASCII, sameBytes } from '../charset/codec';
export {
  type EditorReading,
  fingerprint,
  type Preferences,
  readAs,
  readForEditor,
  readTextAlone,
  reread,
  sameCharset,
} from '../charset/editor';
export { declaredCharset, decodeFile, isFallback } from '../charset/file';
export { type Charset, charsetNamed, editorCharsets, LIKELY_CHARSETS, UTF8 } from '../charset/names';
export { readingOf, takeSamples } from '../charset/readings';
export { setEveryCharset, setFirstCharset } from '../edits/charset';
export { convertToUtf8, repairSave } from '../edits/convert';
export type { Edit } from '../syntax/edit';

import { encode, REPLACEMENT } from '../charset/codec';
import { type EditorReading, reread, sameCharset } from '../charset/editor';
import { declaredCharset, encodeKeepingBytes } from '../charset/file';
import { charsetNamed, UTF8 } from '../charset/names';
import { applyEdits } from '../syntax/edit';
import { setEveryCharset } from './charset';

/** What must stand on disk in place of what an editor wrote. */
export interface SaveRepair {
  /** Absent where nothing better can be written. */
  bytes?: Uint8Array;
  /** The bytes are UTF-8 now, with CA to match. */
  converted?: boolean;
  /** The characters that made that necessary. */
  lacking?: string[];
  /** Invalid bytes that the text still shows are gone. */
  damaged?: boolean;
}

/** The bytes of an editor's text in UTF-8, with CA set. */
export function convertToUtf8(shown: string, { file, facts }: EditorReading): Uint8Array {
  const text =
    facts.source === 'stand-in' && file.bytes
      ? reread(shown, file.bytes, charsetNamed(file.facts.charset), charsetNamed(facts.charset))
      : shown;
  return encode(applyEdits(text, setEveryCharset(text, UTF8.name)), UTF8);
}

/** An editor has saved a text as `encoding`, writing `?` or U+FFFD for whatever it could not encode. */
export function repairSave(saved: string, encoding: string, reading: EditorReading): SaveRepair {
  const { file, facts } = reading;
  const charset = charsetNamed(file.facts.charset);
  const misread = !sameCharset(encoding, charset.name);
  const text = misread && file.bytes ? reread(saved, file.bytes, charsetNamed(encoding), charset) : saved;
  const showsInvalid = file.facts.invalid && text.includes(REPLACEMENT);
  if (charset.foreign) return { damaged: showsInvalid };
  if (charset === UTF8 && !misread && (!showsInvalid || file.facts.ascii)) return { damaged: showsInvalid };

  const { bytes, lacking, damaged } = encodeKeepingBytes(text, file);
  const saysUtf8 = charset !== UTF8 && facts.source === 'declared' && !showsInvalid && declaredCharset(text) === UTF8;
  if (lacking.length === 0 && !saysUtf8) return { bytes, damaged };
  // A replacement character that is left after mending is a garbled word that was typed into.
  return { bytes: convertToUtf8(text, reading), converted: true, lacking, damaged: text.includes(REPLACEMENT) };
}

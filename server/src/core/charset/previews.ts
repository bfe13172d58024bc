import { decode, NON_ASCII, REPLACEMENT } from './codec';
import { type Charset, LIKELY_CHARSETS } from './names';

/** Short stretches of a file, one character a byte, each from the start of a value or of a word. */
export interface Samples {
  names: string[];
  other: string;
}

/** The samples as one charset reads them. */
export interface Preview {
  charset: Charset;
  preview: string;
  /** The bytes are well formed in this charset, which does not make it the right one. */
  fits: boolean;
}

const SEARCHED_BYTES = 4096;
const SAMPLE_BYTES = 120;
const PREVIEW_LENGTH = 12;
/** Invalid bytes, control codes and private use: what no name holds. */
const NOT_TEXT = /[\ufffd\x80-\x9f\p{Co}]/u;

export function takeSamples(bytes: Uint8Array): Samples {
  const first = Math.max(
    bytes.findIndex((byte) => byte > 127 || byte === 27),
    0,
  );
  const from = Math.max(first - SAMPLE_BYTES, 0);
  const view: string = Reflect.apply(String.fromCharCode, null, bytes.subarray(from, from + SEARCHED_BYTES));
  const sampleAt = (start: number): string => view.slice(start, start + SAMPLE_BYTES);
  const names = [/PB\[(?=[^\]]*[\x80-\xff])/, /PW\[(?=[^\]]*[\x80-\xff])/].map((name) => view.search(name));
  return {
    names: names.filter((at) => at !== -1).map((at) => sampleAt(at + 3)),
    other: sampleAt(view.slice(0, first - from).search(/[A-Za-z]{0,6}$/)),
  };
}

function readSample(sample: string, charset: Charset): string {
  const bytes = Uint8Array.from(sample, (char) => char.charCodeAt(0));
  const [value] = decode(bytes, charset).split(']');
  // The sample, or the program that wrote the name, may have cut the last character.
  const whole = value.endsWith(REPLACEMENT) ? value.slice(0, -1) : value;
  return NON_ASCII.test(whole) ? whole : value;
}

export function previewOf({ names, other }: Samples, charset: Charset): Preview {
  const values = [...names, other].map((sample) => readSample(sample, charset));
  const shorten = (value: string): string => {
    const chars = [...value.replace(/\s+/g, ' ').replace(/[\p{Cc}\p{Cf}]/gu, REPLACEMENT)];
    const limit = charset.kind === 'single-byte' ? 2 * PREVIEW_LENGTH : PREVIEW_LENGTH;
    return chars.slice(0, limit).join('') + (chars.length > limit ? '…' : '');
  };
  return {
    charset,
    preview: values.slice(0, Math.max(names.length, 1)).map(shorten).join(', '),
    fits: values.every((value) => NON_ASCII.test(value) && !NOT_TEXT.test(value)),
  };
}

/** The likely charsets that the bytes allow, for the user to choose from. Nothing ranks them. */
export const otherPreviews = (samples: Samples, current: Charset): Preview[] =>
  LIKELY_CHARSETS.filter((charset) => charset !== current)
    .map((charset) => previewOf(samples, charset))
    .filter(({ fits }) => fits);

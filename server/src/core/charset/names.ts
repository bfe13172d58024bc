import { SgfError } from '../error';
import { iconv } from './iconv';

export interface Charset {
  /** What we write in CA and in messages. */
  name: string;
  /** The name in iconv-lite. */
  codec: string;
  kind: 'unicode' | 'single-byte' | 'multibyte';
  /** Charsets of one family are variants of each other, and files name them loosely. */
  family: string;
  /** An ASCII character is not simply its own byte. */
  foreign?: boolean;
}

const keyOf = (label: string): string => label.toLowerCase().replace(/:\d{4}$|[^a-z0-9]/g, '');
const byKey = new Map<string, Charset>();

function define(name: string, kind: Charset['kind'], aliases = '', rest: Partial<Charset> = {}): Charset {
  const key = keyOf(name);
  const charset = { name, kind, codec: key, family: name, ...rest };
  for (const alias of [key, charset.codec, ...(aliases.match(/\S+/g) ?? [])]) byKey.set(alias, charset);
  return charset;
}

export const UTF8 = define('UTF-8', 'unicode', 'utf8bom utf8sig cp65001');
// To iconv-lite, as to browsers, "ISO-8859-1" means Windows-1252. To SGF and to VS Code it does not.
export const LATIN1 = define('ISO-8859-1', 'single-byte', 'latin1 isolatin1 l1 88591 cp819', { codec: 'cp28591' });
export const ASCII = define('US-ASCII', 'single-byte', 'ascii ansix341968', { codec: 'cp20127' });
export const UTF16LE = define('UTF-16LE', 'unicode', 'utf16 ucs2 unicode', { family: 'UTF-16', foreign: true });
export const UTF16BE = define('UTF-16BE', 'unicode', '', { family: 'UTF-16', foreign: true });
const UTF32 = { family: 'UTF-32', foreign: true };
export const UTF32LE = define('UTF-32LE', 'unicode', 'utf32 ucs4', UTF32);
export const UTF32BE = define('UTF-32BE', 'unicode', '', UTF32);
export const GBK = define('GBK', 'multibyte', 'gb2312 euccn cp936');
export const GB18030 = define('GB18030', 'multibyte', '', { family: 'GBK' });
const BIG5 = define('Big5', 'multibyte', 'cp950', { codec: 'big5hkscs' });
const SHIFT_JIS = define('Shift_JIS', 'multibyte', 'sjis mskanji cp932 windows31j');
const EUC_KR = define('EUC-KR', 'multibyte', 'cp949 ksc56011987 uhc');
const EUC_JP = define('EUC-JP', 'multibyte');
define('ISO-2022-JP', 'multibyte', 'jis', { foreign: true });
const WINDOWS_1251 = define('Windows-1251', 'single-byte');
const WINDOWS_1252 = define('Windows-1252', 'single-byte');
define('macintosh', 'single-byte', 'macroman');
define('ISO-8859-9', 'single-byte', 'latin5', { codec: 'cp28599' });
define('ISO-8859-11', 'single-byte', '', { codec: 'cp28601' });
for (const part of [2, 3, 4, 5, 6, 7, 8, 10, 13, 14, 15, 16]) define(`ISO-8859-${part}`, 'single-byte');
for (const page of [874, 1250, 1253, 1254, 1255, 1256, 1257, 1258]) define(`Windows-${page}`, 'single-byte');
for (const page of [437, 850, 852, 865, 866, 1125]) define(`CP${page}`, 'single-byte');
for (const variant of ['R', 'U', 'RU', 'T']) define(`KOI8-${variant}`, 'single-byte');

/** What game records are mostly written in. */
export const LIKELY_CHARSETS = [UTF8, GBK, BIG5, SHIFT_JIS, EUC_KR, EUC_JP, WINDOWS_1251, WINDOWS_1252];

/** Takes any spelling of a name, VS Code's too. */
export function findCharset(label: string): Charset | undefined {
  if (label === UTF8.name) return UTF8;
  const key = keyOf(label);
  if (byKey.has(key) || !iconv().encodingExists(key)) return byKey.get(key);
  // Only tables have this name. The library's other codecs, such as base64, are not charsets.
  const { encodingName: codec } = iconv().getCodec(key) as { encodingName?: string };
  return codec ? (byKey.get(codec) ?? define(codec, 'single-byte')) : undefined;
}

export const isKnownCharset = (label: string): boolean => findCharset(label) !== undefined;

export function charsetNamed(label: string): Charset {
  const charset = findCharset(label);
  if (charset) return charset;
  const likely = LIKELY_CHARSETS.map(({ name }) => name).join(', ');
  throw new SgfError('unknown-charset', `"${label}" is not a known charset; try ${likely}`);
}

/** UTF-16 and UTF-32, which a CA that was read as ASCII cannot be written in. */
export const isWide = ({ kind, foreign }: Charset): boolean => kind === 'unicode' && foreign === true;

/** The likely ones first. */
export const listCharsets = (): Charset[] => [...new Set([...LIKELY_CHARSETS, ...byKey.values()])];

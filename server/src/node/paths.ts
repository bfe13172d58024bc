import { isUtf8 } from 'node:buffer';

// On Linux a file name is any bytes, and old archives have names in GBK or Shift_JIS. Node would turn those into U+FFFD,
// which names no file. So, as in Python, each byte of such a name stands in a path as a lone surrogate, U+DC80 to U+DCFF.

const BYTE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function pathFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return bytes
    .toString('latin1')
    .replace(/[\x80-\xff]/g, (byte) => String.fromCharCode(BYTE_BASE + byte.charCodeAt(0)));
}

/** The path as `node:fs` needs it. On Windows names are UTF-16, so a lone surrogate stands for itself. */
export function diskPath(path: string): string | Buffer {
  if (process.platform === 'win32' || !ESCAPED_BYTE.test(path)) return path;
  return Buffer.concat(
    path
      .split(ESCAPED_BYTE)
      .map((part, at) => (at % 2 ? Buffer.of(part.charCodeAt(0) - BYTE_BASE) : Buffer.from(part))),
  );
}

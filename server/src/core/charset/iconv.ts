import type Iconv from 'iconv-lite';

/** Loaded on first use: ASCII, UTF-8 and the common names of charsets need none of it. */
export const iconv = (): typeof Iconv => require('iconv-lite').default;

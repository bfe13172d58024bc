import type { CodeEntry } from './problem';

export const CHARSET_CODES = {} as const satisfies Record<string, CodeEntry>;

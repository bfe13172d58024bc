import { SgfError } from '../../core';
import { type Score, scoreOf, streamRecords } from '../../core/host';
import type { Input } from '../inputs';

/** One for each game of the file. A game that cannot be counted does not stop the others. */
export type Scored = Score | { refusal: string };

export function scoreTask({ text }: Input, _settings: object, onProgress?: (share: number) => void): Scored[] {
  return Array.from(streamRecords(text), (record) => {
    onProgress?.(record.start / (text.length || 1));
    try {
      return scoreOf(record);
    } catch (error) {
      if (error instanceof SgfError) return { refusal: error.message };
      throw error;
    }
  });
}

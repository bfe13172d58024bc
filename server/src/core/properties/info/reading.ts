/** What a free-form game-info value means. */
export interface InfoReading<Value = unknown> {
  /** Absent where the text is understood but settles nothing, such as `DT[unknown]`. */
  value?: Value;
  /** In words, for a hover. */
  meaning: string;
  /** `dialect` is understood but not standard. */
  form: 'standard' | 'dialect' | 'impossible' | 'scaled';
  /** The standard spelling, where there is one and it takes no guess between two readings. */
  respelling?: string;
  /** The respelling leaves something out, such as a time of day or the reason for a win. */
  lossy?: boolean;
  /** The part of a time limit that belongs in OT. */
  overtime?: string;
}

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

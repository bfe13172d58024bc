import type { Edit, Span } from './edit';

export type FaultKind =
  | 'no-game'
  | 'text-outside-game'
  | 'value-outside-game'
  | 'unexpected-text'
  | 'missing-open-paren'
  | 'missing-close-paren'
  | 'stray-open-paren'
  | 'stray-close-paren'
  | 'empty-variation'
  | 'node-after-variation'
  | 'missing-semicolon'
  | 'stray-semicolon'
  | 'missing-value'
  | 'missing-identifier'
  | 'missing-open-bracket'
  | 'missing-close-bracket'
  | 'stray-bracket'
  | 'unescaped-bracket';

/** One cause of broken syntax. */
export interface Fault extends Span {
  kind: FaultKind;
  /** Makes the text say what the parser took it to mean. */
  repair: Edit[];
  /** The text has other plausible meanings, or the repair drops some of it. */
  guess: boolean;
  /** Where the parenthesis or bracket that lacks its partner stands. */
  opener?: number;
}

/** Text around the trees is common and harms no game. */
export const breaksGame = ({ kind }: Fault): boolean => kind !== 'text-outside-game' && kind !== 'value-outside-game';

const PAREN_KINDS: readonly FaultKind[] = [
  'missing-open-paren',
  'missing-close-paren',
  'stray-open-paren',
  'stray-close-paren',
  'empty-variation',
  'node-after-variation',
];

/** A parenthesis is lost or one too many, so variations may hang on the wrong nodes. */
export const isParenFault = ({ kind }: Fault): boolean => PAREN_KINDS.includes(kind);

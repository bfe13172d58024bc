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
  | 'unescaped-bracket'
  | 'spelled-line-break'
  | 'reference-diagram'
  | 'merge-conflict';

/** One cause of broken syntax. */
export interface Fault extends Span {
  kind: FaultKind;
  /** Makes the text say what the parser took it to mean. */
  repair: Edit[];
  /** For a fault of parentheses: the text allows another shape of tree. */
  guess?: boolean;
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
  'reference-diagram',
  'merge-conflict',
];

/** The tree does not follow the parentheses as they are written, so variations may hang on the wrong nodes. */
export const isParenFault = ({ kind }: Fault): boolean => PAREN_KINDS.includes(kind);

export const isConflict = ({ kind }: Fault): boolean => kind === 'merge-conflict';

import type { Edit, Span } from '../syntax/edit';
import type { DiagnosticCode, Severity } from './catalogue';

export interface Fix {
  title: string;
  /** Edits that are costly to work out come as a function. It must be called while the game's tree is still valid. */
  edits: Edit[] | (() => Edit[]);
  /** Nothing is guessed: the reading of the game is certain, and the fix keeps every node, move, stone and text. */
  safe: boolean;
  /** Offered in the editor, but too much a matter of choice even for `--unsafe-fixes`. */
  manual?: boolean;
}

export interface Related extends Span {
  message: string;
}

/** The preferred fix comes first. */
export interface Details {
  message: string;
  fixes?: Fix[];
  related?: Related;
}

export interface Diagnostic extends Span, Details {
  code: DiagnosticCode;
  severity: Severity;
}

/** `describe` runs at once or not at all: diagnostics that are switched off, or past the cap, are only counted. */
export type Report = (code: DiagnosticCode, span: Span, describe: () => Details) => void;

export const editsOf = ({ edits }: Fix): Edit[] => (typeof edits === 'function' ? edits() : edits);

export const safeFix = (title: string, ...edits: Edit[]): Fix => ({ title, edits, safe: true });
export const guessedFix = (title: string, ...edits: Edit[]): Fix => ({ title, edits, safe: false });
export const manualFix = (title: string, ...edits: Edit[]): Fix => ({ title, edits, safe: false, manual: true });

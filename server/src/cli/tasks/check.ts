import type { DiagnosticCode } from '../../core';
import {
  capDiagnostics,
  checkText,
  CODES,
  describeLeftAlone,
  repairText,
  severitiesFor,
  type SeverityOverrides,
} from '../../core/host';
import { type Format, formatDiagnostics } from '../diagnostic-formats';
import { type Input, STDIN } from '../inputs';

export interface CheckSettings {
  format: Format;
  hasColor: boolean;
  severities: SeverityOverrides;
  hints?: boolean;
  fix?: boolean;
  unsafeFixes?: boolean;
}

/** A part that would be empty is left out, as most files of an archive are clean and each result is copied between threads. */
export interface Verdict {
  counts?: [DiagnosticCode, number][];
  hasSafeFix?: boolean;
  /** The problems that are listed, ready to print. */
  report?: string;
}

/** It is checked once it is known which of its texts the file ends up with. */
export interface Repaired {
  before: Uint8Array;
  text: string;
  count: number;
  guesses: string[];
}

/** `leftAlone` has a sentence for each game that got no fix. */
export type Checked = (Verdict | { repaired: Repaired }) & { leftAlone?: string[] };

export function verdictOn(
  { path, text, facts }: Input,
  settings: CheckSettings,
  onProgress?: (share: number) => void,
): Verdict {
  const { format, hints } = settings;
  const severities = severitiesFor(path, settings.severities);
  const collector = checkText(text, {
    facts,
    severities,
    onProgress: onProgress && ((offset): void => onProgress(offset / (text.length || 1))),
  });
  if (collector.counts.size === 0) return {};
  const isListed = (code: DiagnosticCode): boolean =>
    format === 'json' || hints || ['error', 'warning'].includes(CODES[code].severity);
  const counts = [...collector.counts];
  const hasSafeFix = collector.diagnostics.some(({ fixes }) => fixes?.some(({ safe }) => safe));
  const listed = collector.diagnostics.filter(({ code }) => isListed(code));
  if (listed.length === 0) return { counts, hasSafeFix };
  const total = counts.reduce((sum, [code, count]) => sum + (isListed(code) ? count : 0), 0);
  const capped = capDiagnostics(listed, total, severities);
  return { counts, hasSafeFix, report: formatDiagnostics(settings, path, text, capped) };
}

export function checkTask(input: Input, settings: CheckSettings, onProgress?: (share: number) => void): Checked {
  if (!settings.fix) return verdictOn(input, settings, onProgress);
  const { text, count, guesses, ...repair } = repairText(input.text, {
    facts: input.facts,
    severities: severitiesFor(input.path, settings.severities),
    unsafe: settings.unsafeFixes,
  });
  const leftAlone = repair.leftAlone.map((game) => describeLeftAlone(game));
  // Standard input is printed even if it needs no repair.
  if (text === input.text && input.path !== STDIN) return { leftAlone, ...verdictOn(input, settings, onProgress) };
  return { leftAlone, repaired: { before: input.bytes, text, count, guesses } };
}

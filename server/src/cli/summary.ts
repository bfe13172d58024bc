import type { DiagnosticCode, Severity } from '../core';
import { CODES, plural, SEVERITIES } from '../core/host';
import { paint } from './diagnostic-formats';
import type { CheckSettings, Verdict } from './tasks/check';

const isLoud = (severity: Severity): boolean => severity === 'error' || severity === 'warning';

/** What a run of `sgf check` found, by code. */
export class Summary {
  fixed = 0;
  /** How many games got no fix, because their reading is in doubt. */
  leftAlone = 0;
  files = 0;
  private hasSafeFix = false;
  private readonly byCode = new Map<DiagnosticCode, { diagnostics: number; files: number }>();

  add({ counts = [], hasSafeFix = false }: Verdict): void {
    this.files++;
    this.hasSafeFix ||= hasSafeFix;
    for (const [code, count] of counts) {
      const tally = this.byCode.get(code) ?? { diagnostics: 0, files: 0 };
      this.byCode.set(code, { diagnostics: tally.diagnostics + count, files: tally.files + 1 });
    }
  }

  count(...severities: Severity[]): number {
    return [...this.byCode].reduce(
      (sum, [code, { diagnostics }]) => sum + (severities.includes(CODES[code].severity) ? diagnostics : 0),
      0,
    );
  }

  render({ hints, fix, hasColor }: CheckSettings): string {
    const rows = SEVERITIES.filter((severity) => hints || isLoud(severity)).flatMap((severity) =>
      [...this.byCode]
        .filter(([code]) => CODES[code].severity === severity)
        .sort(([, a], [, b]) => b.diagnostics - a.diagnostics)
        .map(
          ([code, { diagnostics, files }]) =>
            `${String(diagnostics).padStart(7)}  ${paint(severity, severity.padEnd(11), hasColor)}  ${code.padEnd(24)}  in ${plural(files, 'file')}`,
        ),
    );
    const quiet = this.count('information', 'hint');
    const totals = `${plural(this.count('error'), 'error')}, ${plural(this.count('warning'), 'warning')}`;
    const sentences = [
      `Checked ${plural(this.files, 'file')}: ${totals}${quiet > 0 ? `, ${plural(quiet, 'hint')}${hints ? '' : ' (--hints lists them)'}` : ''}.`,
    ];
    if (fix) sentences.push(`Applied ${this.fixed} fix${this.fixed === 1 ? '' : 'es'}.`);
    else if (this.hasSafeFix) sentences.push('Some have a safe fix: try --fix.');
    if (this.leftAlone > 0) sentences.push(`Left ${plural(this.leftAlone, 'game')} alone.`);
    return `${[...rows, sentences.join(' ')].join('\n')}\n`;
  }
}

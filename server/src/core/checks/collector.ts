import { CODES, type DiagnosticCode, SEVERITIES, type Severity } from './catalogue';
import type { Diagnostic, Report } from './diagnostic';

export const MAX_DIAGNOSTICS = 1000;

export type SeverityOverrides = Readonly<Partial<Record<DiagnosticCode, Severity | 'off'>>>;

/** Counts every diagnostic, and keeps the first `limit` of each severity: enough to list the worst `limit` of all. */
export class Collector {
  readonly diagnostics: Diagnostic[] = [];
  readonly counts = new Map<DiagnosticCode, number>();
  readonly totals: Record<Severity, number> = { error: 0, warning: 0, information: 0, hint: 0 };

  constructor(
    private readonly overrides: SeverityOverrides = {},
    private readonly limit = MAX_DIAGNOSTICS,
  ) {}

  readonly report: Report = (code, { start, end }, describe) => {
    const severity = this.overrides[code] ?? CODES[code].severity;
    if (severity === 'off') return;
    this.counts.set(code, (this.counts.get(code) ?? 0) + 1);
    if (++this.totals[severity] <= this.limit) this.diagnostics.push({ code, severity, start, end, ...describe() });
  };

  get total(): number {
    return SEVERITIES.reduce((sum, severity) => sum + this.totals[severity], 0);
  }
}

/** The worst `MAX_DIAGNOSTICS` in file order, then a count of the rest of the `total`. */
export function capDiagnostics(
  diagnostics: readonly Diagnostic[],
  total: number,
  overrides: SeverityOverrides = {},
): Diagnostic[] {
  const worst = SEVERITIES.flatMap((severity) => diagnostics.filter((diagnostic) => diagnostic.severity === severity));
  const shown = worst.slice(0, MAX_DIAGNOSTICS).sort((a, b) => a.start - b.start);
  const rest = total - shown.length;
  const notice = new Collector(overrides);
  if (rest > 0) {
    notice.report('too-many-problems', { start: 0, end: 0 }, () => ({
      message: `${rest} more problem${rest === 1 ? ' is' : 's are'} not listed: a file lists its worst ${MAX_DIAGNOSTICS}.`,
    }));
  }
  return [...shown, ...notice.diagnostics];
}

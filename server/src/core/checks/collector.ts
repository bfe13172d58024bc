import { CODES, type ProblemCode, SEVERITIES, type Severity } from './catalogue';
import type { Problem, Report } from './problem';

export const MAX_PROBLEMS = 1000;

export type SeverityOverrides = Readonly<Partial<Record<ProblemCode, Severity | 'off'>>>;

/** Counts every problem, and keeps the first `limit` of each severity: enough to list the worst `limit` of all. */
export class Collector {
  readonly problems: Problem[] = [];
  readonly counts = new Map<ProblemCode, number>();
  readonly totals: Record<Severity, number> = { error: 0, warning: 0, information: 0, hint: 0 };

  constructor(
    private readonly overrides: SeverityOverrides = {},
    private readonly limit = MAX_PROBLEMS,
  ) {}

  readonly report: Report = (code, { start, end }, describe) => {
    const severity = this.overrides[code] ?? CODES[code].severity;
    if (severity === 'off') return;
    this.counts.set(code, (this.counts.get(code) ?? 0) + 1);
    if (++this.totals[severity] <= this.limit) this.problems.push({ code, severity, start, end, ...describe() });
  };

  get total(): number {
    return SEVERITIES.reduce((sum, severity) => sum + this.totals[severity], 0);
  }
}

/** The worst `MAX_PROBLEMS` in file order, then a count of the rest of the `total`. */
export function capProblems(problems: readonly Problem[], total: number, overrides: SeverityOverrides = {}): Problem[] {
  const worst = SEVERITIES.flatMap((severity) => problems.filter((problem) => problem.severity === severity));
  const shown = worst.slice(0, MAX_PROBLEMS).sort((a, b) => a.start - b.start);
  const rest = total - shown.length;
  const notice = new Collector(overrides);
  if (rest > 0) {
    notice.report('too-many-problems', { start: 0, end: 0 }, () => ({
      message: `${rest} more problem${rest === 1 ? ' is' : 's are'} not listed: a file lists its worst ${MAX_PROBLEMS}.`,
    }));
  }
  return [...shown, ...notice.problems];
}

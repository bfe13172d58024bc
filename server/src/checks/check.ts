import type { ByteFacts } from '../charset/file';
import { type Kifu, streamKifus } from '../properties/kifu';
import { checkCharset } from './charset';
import { Collector, type SeverityOverrides } from './collector';
import type { Report } from './problem';

export interface CheckOptions {
  facts?: ByteFacts;
  severities?: SeverityOverrides;
}

export function checkGame(kifu: Kifu, facts: ByteFacts | undefined, report: Report): void {
  for (const fault of kifu.tree.faults) report(fault.kind, fault, () => ({ message: fault.kind }));
  if (kifu.tree.nodeCount > 0) checkCharset(kifu, facts, report);
}

/** Checks a whole file, one game at a time. */
export function checkText(text: string, { facts, severities }: CheckOptions = {}, limit?: number): Collector {
  const collector = new Collector(severities, limit);
  for (const kifu of streamKifus(text)) checkGame(kifu, facts, collector.report);
  return collector;
}

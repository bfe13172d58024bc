import type { ByteFacts } from '../core/charset/file';
import { checkGame, severitiesFor } from '../core/checks/check';
import { Collector, type SeverityOverrides } from '../core/checks/collector';
import { SEVERITIES } from '../core/checks/catalogue';
import type { Problem } from '../core/checks/problem';
import type { Analysis } from '../core/record/file';
import type { Span } from '../core/syntax/edit';
import type { SgfDocument } from './document';
import type { Server } from './server';
import type { Settings } from './settings';

/** Offsets are relative to the game. The fixes are left out, because they can hold on to the whole text. */
export interface GameProblems {
  problems: Problem[];
  total: number;
}

const CLEAN: GameProblems = { problems: [], total: 0 };

const shifted = <T extends Span>(span: T, by: number): T => ({ ...span, start: span.start + by, end: span.end + by });
export const shiftProblem = (problem: Problem, by: number): Problem => ({
  ...shifted(problem, by),
  related: problem.related && shifted(problem.related, by),
});

/** A mistyped severity in the settings counts as none given. */
export function severitiesOf({ settings }: Pick<Server, 'settings'>, uri: string): SeverityOverrides {
  const valid = Object.entries(settings.problems?.severity ?? {}).filter(
    ([, severity]) => severity === 'off' || SEVERITIES.includes(severity),
  );
  return severitiesFor(uri, Object.fromEntries(valid));
}

const analyses = new WeakMap<
  SgfDocument,
  { settings: Settings; facts: ByteFacts | undefined; analysis: Analysis<GameProblems> }
>();

/** The same function for as long as the settings and the facts stay, so that each game is checked once. */
export function problemAnalysis(server: Server, document: SgfDocument): Analysis<GameProblems> {
  const { settings } = server;
  const { facts } = document;
  const known = analyses.get(document);
  if (known?.settings === settings && known.facts === facts) return known.analysis;
  if (known) document.file.forget(known.analysis);
  const severities = severitiesOf(server, document.uri);
  const analysis: Analysis<GameProblems> = (kifu) => {
    const collector = new Collector(severities);
    checkGame(kifu, facts, collector.report);
    const problems = collector.problems.map((problem) =>
      shiftProblem({ ...problem, fixes: undefined }, -kifu.tree.start),
    );
    return problems.length === 0 ? CLEAN : { problems, total: collector.total };
  };
  analyses.set(document, { settings, facts, analysis });
  return analysis;
}

export function problemsOfGame(server: Server, document: SgfDocument, index: number): Problem[] {
  const { start } = document.file.span(index);
  return document.file
    .analyse(index, problemAnalysis(server, document))
    .problems.map((problem) => shiftProblem(problem, start));
}

import { CodeActionKind } from 'vscode-languageserver';
import { isSyntaxInDoubt } from '../core/charset/file';
import { checkGame } from '../core/checks/check';
import { Collector } from '../core/checks/collector';
import { repairing } from '../core/checks/fix';
import { editsOf, type Problem } from '../core/checks/problem';
import type { Span } from '../core/syntax/edit';
import { diagnosticOf } from './diagnostics';
import type { SgfDocument } from './document';
import { problemsOfGame, severitiesOf } from './problems';
import type { Action, Feature, Server } from './server';
import { inSlices } from './slices';

/** A large selection offers the fixes of its first problems only. */
const MOST_PROBLEMS = 20;
const MOST_GAMES = 50;

/** The stored problems have no fixes, so a game with a problem in the span is checked again. */
function problemsIn(server: Server, document: SgfDocument, span: Span): Problem[] {
  const touches = ({ start, end }: Span): boolean => start <= span.end && end >= span.start;
  const collector = new Collector(severitiesOf(server, document.uri), MOST_PROBLEMS);
  const { file } = document;
  const first = file.indexAt(Math.max(0, span.start - 1));
  for (
    let index = first;
    index < first + MOST_GAMES && file.has(index) && file.span(index).start <= span.end;
    index++
  ) {
    if (!problemsOfGame(server, document, index).some(touches)) continue;
    checkGame(file.kifu(index), document.facts, (code, place, describe) => {
      if (touches(place)) collector.report(code, place, describe);
    });
  }
  return collector.problems;
}

export const quickFixes: Feature = (server) => {
  server.actionProviders.push((document, span, { only }) => {
    const fixAll = (kind: CodeActionKind): Action => ({
      title: 'Fix all safe problems',
      kind,
      edits: async () =>
        (
          await inSlices(
            document,
            undefined,
            repairing(document.text, { facts: document.facts, severities: severitiesOf(server, document.uri) }),
          )
        ).edits,
    });
    // Where a bracket may be half of a misread character, a repair could cut that character.
    const mayFixAll = (): boolean => !document.facts || !isSyntaxInDoubt(document.text, document.facts);
    const wants = (kind: CodeActionKind): boolean | undefined =>
      only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`));
    const actions: Action[] =
      wants(CodeActionKind.SourceFixAll) && mayFixAll() ? [fixAll(CodeActionKind.SourceFixAll)] : [];
    if (wants(CodeActionKind.QuickFix) === false) return actions;

    const problems = problemsIn(server, document, span);
    for (const problem of problems) {
      for (const [index, fix] of (problem.fixes ?? []).entries()) {
        const isPreferred = index === 0 && !fix.manual;
        actions.push({
          title: fix.title,
          kind: CodeActionKind.QuickFix,
          edits: () => editsOf(fix),
          diagnostics: [diagnosticOf(server, document, problem)],
          isPreferred,
        });
      }
    }
    const isLazy = server.client.textDocument?.codeAction?.resolveSupport !== undefined;
    if (isLazy && problems.some(({ fixes }) => fixes?.some(({ safe }) => safe)) && mayFixAll())
      actions.push(fixAll(CodeActionKind.QuickFix));
    return actions;
  });
  return {};
};

import { CodeActionKind, CodeActionTriggerKind, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import { checkGame } from '../core/checks/check';
import { Collector } from '../core/checks/collector';
import { repairing } from '../core/checks/fix';
import { editsOf, type Problem } from '../core/checks/problem';
import { plural } from '../core/properties/info/reading';
import { describeLeftAlone, type LeftAlone } from '../core/record/certainty';
import type { Edit, Span } from '../core/syntax/edit';
import { wantsKind } from './code-actions';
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

/** A sentence on the games that Fix All leaves alone, of which there must be one. */
function whyLeftAlone([first, ...others]: LeftAlone[]): string {
  const more = others.length > 0 ? ` Also left alone: ${plural(others.length, 'other game')}.` : '';
  return describeLeftAlone(first) + more;
}

export const quickFixes: Feature = (server) => {
  const title = 'Fix all safe problems';

  function repairOf(document: SgfDocument): Promise<{ edits: Edit[]; leftAlone: LeftAlone[] }> {
    const { text, facts, uri } = document;
    return inSlices(document, undefined, repairing(text, { facts, severities: severitiesOf(server, uri) }));
  }

  function tellOf(leftAlone: LeftAlone[]): void {
    if (leftAlone.length === 0) return;
    const message = whyLeftAlone(leftAlone);
    void server.connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Warning, message });
  }

  // Only the whole file shows whether Fix All has something to do, so it is offered only to those who ask for it.
  server.actionProviders.push(async (document, _span, { only, triggerKind }) => {
    const kind = CodeActionKind.SourceFixAll;
    if (!only || !wantsKind(only, kind)) return [];
    const { edits, leftAlone } = await repairOf(document);
    if (edits.length === 0) {
      const reason = leftAlone.length > 0 ? whyLeftAlone(leftAlone) : 'No problem has a safe fix.';
      return [{ title, kind, disabled: { reason } }];
    }
    const apply = (): Edit[] => {
      // With fixes on save, a message at every save would be a nuisance.
      if (triggerKind !== CodeActionTriggerKind.Automatic) tellOf(leftAlone);
      return edits;
    };
    return [{ title, kind, edits: apply }];
  });

  server.actionProviders.push((document, span, { only }) => {
    const kind = CodeActionKind.QuickFix;
    if (!wantsKind(only, kind)) return [];
    const problems = problemsIn(server, document, span);
    const actions = problems.flatMap((problem) =>
      (problem.fixes ?? []).map((fix, index): Action => ({
        title: fix.title,
        kind,
        edits: () => editsOf(fix),
        diagnostics: [diagnosticOf(server, document, problem)],
        isPreferred: index === 0 && !fix.manual,
      })),
    );
    const fixAll = async (): Promise<Edit[]> => {
      const { edits, leftAlone } = await repairOf(document);
      tellOf(leftAlone);
      return edits;
    };
    const isLazy = server.client.textDocument?.codeAction?.resolveSupport !== undefined;
    if (isLazy && problems.some(({ fixes }) => fixes?.some(({ safe }) => safe)))
      actions.push({ title, kind, edits: fixAll });
    return actions;
  });
  return {};
};

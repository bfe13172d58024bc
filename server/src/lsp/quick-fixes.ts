import { CodeActionKind, CodeActionTriggerKind, MessageType, ShowMessageNotification } from 'vscode-languageserver';
import {
  checkGame,
  Collector,
  describeLeftAlone,
  type Diagnostic,
  type Edit,
  editsOf,
  type LeftAlone,
  plural,
  repairing,
  type Span,
} from '../core/host';
import { wantsKind } from './code-actions';
import { diagnosticOf } from './diagnostics';
import type { SgfDocument } from './document';
import { diagnosticsOfGame, severitiesOf } from './game-diagnostics';
import type { Action, Feature, Server } from './server';
import { inSlices } from './slices';

/** A large selection offers the fixes of its first diagnostics only. */
const MOST_DIAGNOSTICS = 20;
const MOST_GAMES = 50;

/** The stored diagnostics have no fixes, so a game with a diagnostic in the span is checked again. */
function diagnosticsIn(server: Server, document: SgfDocument, span: Span): Diagnostic[] {
  const touches = ({ start, end }: Span): boolean => start <= span.end && end >= span.start;
  const collector = new Collector(severitiesOf(server, document.uri), MOST_DIAGNOSTICS);
  const { file } = document;
  const first = file.indexAt(Math.max(0, span.start - 1));
  for (
    let index = first;
    index < first + MOST_GAMES && file.has(index) && file.span(index).start <= span.end;
    index++
  ) {
    if (!diagnosticsOfGame(server, document, index).some(touches)) continue;
    checkGame(file.record(index), document.facts, (code, place, describe) => {
      if (touches(place)) collector.report(code, place, describe);
    });
  }
  return collector.diagnostics;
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
    const diagnostics = diagnosticsIn(server, document, span);
    const actions = diagnostics.flatMap((diagnostic) =>
      (diagnostic.fixes ?? []).map((fix, index): Action => ({
        title: fix.title,
        kind,
        edits: () => editsOf(fix),
        diagnostics: [diagnosticOf(server, document, diagnostic)],
        isPreferred: index === 0 && !fix.manual,
      })),
    );
    const fixAll = async (): Promise<Edit[]> => {
      const { edits, leftAlone } = await repairOf(document);
      tellOf(leftAlone);
      return edits;
    };
    const isLazy = server.client.textDocument?.codeAction?.resolveSupport !== undefined;
    if (isLazy && diagnostics.some(({ fixes }) => fixes?.some(({ safe }) => safe)))
      actions.push({ title, kind, edits: fixAll });
    return actions;
  });
  return {};
};

import { type CodeActionContext, CodeActionKind, CodeActionTriggerKind } from 'vscode-languageserver';
import { type MenuRequest, refactoringMenu } from '../../core/host';
import { wantsKind } from '../code-actions';
import type { Feature } from '../server';

export const refactorings: Feature = (server) => {
  const canResolve = server.client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');

  function wholeGameFor({ only, triggerKind, diagnostics }: CodeActionContext): MenuRequest['wholeGame'] {
    // The fixes of a diagnostic should not drown among these.
    if (only === undefined && diagnostics.length > 0) return 'never';
    // Editors ask at every move of the cursor. A light bulb on every line would say nothing.
    if (triggerKind === CodeActionTriggerKind.Automatic) return 'at-root';
    // A client that cannot resolve an action later gets the edits of them all at once.
    return canResolve ? 'always' : 'if-short';
  }

  server.actionProviders.push(({ file, facts }, { start: offset }, context) => {
    const kind = CodeActionKind.RefactorRewrite;
    if (!wantsKind(context.only, kind)) return [];
    return refactoringMenu(file, { offset, facts, wholeGame: wholeGameFor(context) }).map((item) => ({
      ...item,
      kind,
    }));
  });
  return {};
};

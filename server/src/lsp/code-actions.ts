import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  LSPErrorCodes,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Edit } from '../syntax/edit';
import type { SgfDocument } from './document';
import type { Action, Feature } from './server';

/** Enough to find an action again when the user picks it. */
interface Ticket {
  params: CodeActionParams;
  version: number;
}

export const codeActions: Feature = (server) => {
  const { connection, client } = server;
  const canResolve = client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');

  const editOf = (document: SgfDocument, edits: Edit[]): WorkspaceEdit =>
    client.workspace?.workspaceEdit?.documentChanges
      ? document.workspaceEdit(edits)
      : { changes: { [document.uri]: document.textEdits(edits) } };

  const actionsFor = (document: SgfDocument, { range, context }: CodeActionParams): Action[] =>
    server.actionProviders
      .flatMap((provide) => provide(document, document.spanOf(range), context))
      .filter(({ kind }) => context.only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true);

  connection.onCodeAction(
    server.withDocument((document, params) =>
      actionsFor(document, params).map(({ edits, ...action }): CodeAction => {
        if (!edits) return action;
        if (!canResolve) return { ...action, edit: editOf(document, edits()) };
        const context = { ...params.context, diagnostics: action.diagnostics ?? [] };
        return { ...action, data: { params: { ...params, context }, version: document.version } satisfies Ticket };
      }),
    ),
  );

  connection.onCodeActionResolve((action) => {
    if (!action.data) return action;
    const { params, version } = action.data as Ticket;
    const document = server.documents.get(params.textDocument.uri);
    const edits =
      document?.version === version && actionsFor(document, params).find(({ title }) => title === action.title)?.edits;
    if (!edits)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed since this action was offered.');
    return { ...action, edit: editOf(document, edits()) };
  });

  const { QuickFix, Refactor, RefactorRewrite, Source, SourceFixAll } = CodeActionKind;
  return {
    codeActionProvider: {
      codeActionKinds: [QuickFix, Refactor, RefactorRewrite, Source, SourceFixAll],
      resolveProvider: true,
    },
  };
};

import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  LSPErrorCodes,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Edit } from '../core/syntax/edit';
import type { SgfDocument } from './document';
import type { Action, Feature } from './server';

/** Enough to find an action again when the user picks it. */
interface Ticket {
  params: CodeActionParams;
  version: number;
  /** Which of the actions with its title. */
  twin: number;
}

/** Asking for `refactor` also asks for `refactor.rewrite`. */
export const wantsKind = (only: CodeActionKind[] | undefined, kind: CodeActionKind): boolean =>
  only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true;

export const codeActions: Feature = (server) => {
  const { connection, client } = server;
  const canResolve = client.textDocument?.codeAction?.resolveSupport?.properties.includes('edit');

  const editOf = (document: SgfDocument, edits: Edit[]): WorkspaceEdit =>
    client.workspace?.workspaceEdit?.documentChanges
      ? document.workspaceEdit(edits)
      : { changes: { [document.uri]: document.textEdits(edits) } };

  async function actionsFor(document: SgfDocument, { range, context }: CodeActionParams): Promise<Action[]> {
    const span = document.spanOf(range);
    const provided = await Promise.all(server.actionProviders.map((provide) => provide(document, span, context)));
    const showsDisabled = client.textDocument?.codeAction?.disabledSupport;
    return provided
      .flat()
      .filter(({ kind, disabled }) => wantsKind(context.only, kind) && (!disabled || showsDisabled));
  }

  const offer = async (
    document: SgfDocument,
    params: CodeActionParams,
    { edits, ...action }: Action,
    twin: number,
  ): Promise<CodeAction> => {
    if (!edits) return action;
    if (!canResolve) return { ...action, edit: editOf(document, await edits()) };
    const context = { ...params.context, diagnostics: action.diagnostics ?? [] };
    return { ...action, data: { params: { ...params, context }, version: document.version, twin } satisfies Ticket };
  };

  connection.onCodeAction(
    server.withDocument(async (document, params) => {
      const actions = await actionsFor(document, params);
      const twinsBefore = (index: number): number =>
        actions.slice(0, index).filter(({ title }) => title === actions[index].title).length;
      return Promise.all(actions.map((action, index) => offer(document, params, action, twinsBefore(index))));
    }),
  );

  connection.onCodeActionResolve(async (action) => {
    if (!action.data) return action;
    const { params, version, twin } = action.data as Ticket;
    const document = server.documents.get(params.textDocument.uri);
    const edits =
      document?.version === version &&
      (await actionsFor(document, params)).filter(({ title }) => title === action.title)[twin]?.edits;
    if (!edits)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed since this action was offered.');
    return { ...action, edit: editOf(document, await edits()) };
  });

  const { QuickFix, Refactor, RefactorRewrite, Source, SourceFixAll } = CodeActionKind;
  return {
    codeActionProvider: {
      codeActionKinds: [QuickFix, Refactor, RefactorRewrite, Source, SourceFixAll],
      resolveProvider: true,
    },
  };
};

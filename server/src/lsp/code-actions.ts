import {
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
  type Command,
  ErrorCodes,
  LSPErrorCodes,
  ResponseError,
  type WorkspaceEdit,
} from 'vscode-languageserver';
import type { Edit } from '../core/host';
import type { SgfDocument } from './document';
import type { Action, Feature } from './server';

/** Enough to find an action again when the user picks it. */
interface Ticket {
  params: CodeActionParams;
  version: number;
  title: string;
  /** Which of the actions with its title. */
  twin: number;
}

/** For a client that knows code actions only as commands. Its argument is a ticket. */
const APPLY_COMMAND = 'sgf.applyCodeAction';

/** Asking for `refactor` also asks for `refactor.rewrite`. */
export const wantsKind = (only: CodeActionKind[] | undefined, kind: CodeActionKind): boolean =>
  only?.some((wanted) => `${kind}.`.startsWith(`${wanted}.`)) ?? true;

export const codeActions: Feature = (server) => {
  const { connection, client } = server;
  const support = client.textDocument?.codeAction;
  const canResolve = support?.dataSupport && support.resolveSupport?.properties.includes('edit');

  const editOf = (document: SgfDocument, edits: Edit[]): WorkspaceEdit =>
    client.workspace?.workspaceEdit?.documentChanges
      ? document.workspaceEdit(edits)
      : { changes: { [document.uri]: document.textEdits(edits) } };

  async function actionsFor(document: SgfDocument, { range, context }: CodeActionParams): Promise<Action[]> {
    const span = document.spanOf(range);
    const provided = await Promise.all(server.actionProviders.map((provide) => provide(document, span, context)));
    return provided
      .flat()
      .filter(({ kind, disabled }) => wantsKind(context.only, kind) && (!disabled || support?.disabledSupport));
  }

  /** Answers requests for code actions, with each in the form that `offer` gives it. */
  function serve(
    offer: (action: Action, ticket: Ticket, document: SgfDocument) => Promise<CodeAction> | Command[],
  ): void {
    connection.onCodeAction(
      server.withDocument(async (document, params) => {
        const actions = await actionsFor(document, params);
        const ticketFor = ({ title, diagnostics = [] }: Action, index: number): Ticket => ({
          params: { ...params, context: { ...params.context, diagnostics } },
          version: document.version,
          title,
          twin: actions.slice(0, index).filter((earlier) => earlier.title === title).length,
        });
        return (
          await Promise.all(actions.map((action, index) => offer(action, ticketFor(action, index), document)))
        ).flat();
      }),
    );
  }

  async function redeem({ params, version, title, twin }: Ticket): Promise<WorkspaceEdit> {
    const document = server.documents.get(params.textDocument.uri);
    const edits =
      document?.version === version &&
      (await actionsFor(document, params)).filter((action) => action.title === title)[twin]?.edits;
    if (!edits)
      throw new ResponseError(LSPErrorCodes.ContentModified, 'The text has changed since this action was offered.');
    return editOf(document, await edits());
  }

  if (!support?.codeActionLiteralSupport) {
    if (!client.workspace?.applyEdit) return {};
    serve(({ title, edits }, ticket) => (edits ? [{ title, command: APPLY_COMMAND, arguments: [ticket] }] : []));
    connection.onExecuteCommand(async ({ command, arguments: [ticket] = [] }) => {
      if (command !== APPLY_COMMAND || !ticket) throw new ResponseError(ErrorCodes.InvalidParams, 'Unknown command.');
      await connection.workspace.applyEdit({ label: ticket.title, edit: await redeem(ticket) });
    });
    return { codeActionProvider: true, executeCommandProvider: { commands: [APPLY_COMMAND] } };
  }

  serve(async ({ edits, isPreferred, ...rest }, ticket, document) => {
    const action = support.isPreferredSupport ? { ...rest, isPreferred } : rest;
    if (!edits) return action;
    return canResolve ? { ...action, data: ticket } : { ...action, edit: editOf(document, await edits()) };
  });
  connection.onCodeActionResolve(async (action) =>
    action.data ? { ...action, edit: await redeem(action.data) } : action,
  );

  const { QuickFix, Refactor, RefactorRewrite, Source, SourceFixAll } = CodeActionKind;
  return {
    codeActionProvider: {
      codeActionKinds: [QuickFix, Refactor, RefactorRewrite, Source, SourceFixAll],
      resolveProvider: true,
    },
  };
};

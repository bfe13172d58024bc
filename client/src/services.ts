import * as vscode from 'vscode';
import type { TextDocumentPositionParams } from 'vscode-languageclient';
import type { NodeAddress } from '../../server/src/core/host';
import type { LanguageServer } from './language-server';

/** A node of a record, by an offset in its text. */
export interface Cursor {
  document: vscode.TextDocument;
  offset: number;
}

/** The board, as the commands of other features see it. */
export interface BoardHandle {
  /** Its node, if the board is the active tab. */
  activeCursor(): Cursor | undefined;
  /** Moves the board, if it shows this document, and any visible editor of the document. */
  moveTo(cursor: Cursor): void;
  /** Shows a node of any file on the board, which it opens if need be. */
  openGame(uri: vscode.Uri, address: NodeAddress): Promise<void>;
  /** Fires whenever the board is drawn. */
  onDidMove: vscode.Event<void>;
}

/** What every feature of the client shares. */
export interface Services {
  context: vscode.ExtensionContext;
  server: LanguageServer;
  /** Set when the board feature activates. */
  board?: BoardHandle;
  /** Opens a file as its tab would show it, whatever its charset. Set when the charset feature activates. */
  openRecord?: (uri: vscode.Uri) => Promise<vscode.TextDocument>;
}

export type Activate = (services: Services) => void;

export const isSgf = (document: vscode.TextDocument): boolean => document.languageId === 'sgf';

export const hasSgfName = ({ path }: vscode.Uri): boolean => /\.(?:sgfs?|mgt)$/i.test(path);

/** The node that a command should act on, whether the board or the text is active. */
export function currentCursor({ board }: Services): Cursor | undefined {
  const editor = vscode.window.activeTextEditor;
  const inText =
    editor && isSgf(editor.document)
      ? { document: editor.document, offset: editor.document.offsetAt(editor.selection.active) }
      : undefined;
  return board?.activeCursor() ?? inText;
}

export function paramsOf({ document, offset }: Cursor): TextDocumentPositionParams {
  const { line, character } = document.positionAt(offset);
  return { textDocument: { uri: document.uri.toString() }, position: { line, character } };
}

export function registerCommand<Args extends unknown[]>(
  { context }: Services,
  name: string,
  run: (...args: Args) => unknown,
): void {
  context.subscriptions.push(vscode.commands.registerCommand(name, run));
}

/** Keeps text from a file plain in a notification, which renders `[a](b)`, and in a label, which renders `$(icon)`. */
export const plain = (text: string): string => text.replace(/([\]$])\(/g, '$1\u200b(');

export const nameOf = ({ path }: vscode.Uri): string => path.slice(path.lastIndexOf('/') + 1);

import * as vscode from 'vscode';
import { fileOf, isExact } from './charset/uri';
import { isSgf } from './services';

export const READ_ONLY = 'This file is read-only.';

/**
 * VS Code has no call that tells this, and lets an extension edit a read-only text. But saving a text without changes
 * writes nothing, and fails just where the text is read-only.
 */
export async function isReadOnly(document: vscode.TextDocument): Promise<boolean> {
  if (vscode.workspace.fs.isWritableFileSystem(fileOf(document.uri).scheme) === false) return true;
  return !document.isUntitled && !document.isDirty && !(await document.save()) && !document.isDirty;
}

/** The text that a tab lets the user edit. */
export function fileOfTab({ input }: vscode.Tab): string | undefined {
  if (input instanceof vscode.TabInputTextDiff) return input.modified.toString();
  return input instanceof vscode.TabInputText ? input.uri.toString() : undefined;
}

export const tabsOf = (uri: string): vscode.Tab[] =>
  vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.filter((tab) => fileOfTab(tab) === uri));

/** Whether the document is this file, or lies in this folder. */
export const isWithin = ({ uri }: { uri: vscode.Uri }, place: vscode.Uri): boolean =>
  `${fileOf(uri)}/`.startsWith(`${place}/`);

export const documentOf = (uri: vscode.Uri): vscode.TextDocument | undefined =>
  vscode.workspace.textDocuments.find((document) => `${document.uri}` === `${uri}`);

/** Saving may format the text. */
const substance = (document: vscode.TextDocument): string => document.getText().replace(/\s+/g, '');

/** If a document is being saved by Save As, the one that it is a copy of. That still has the tab. */
export function sourceOfSaveAs(saved: vscode.TextDocument): vscode.TextDocument | undefined {
  const active = vscode.window.activeTextEditor?.document;
  return vscode.workspace.textDocuments.find(
    (each) =>
      (each === active || (each.isUntitled && tabsOf(`${saved.uri}`).length === 0)) &&
      `${fileOf(each.uri)}` !== `${fileOf(saved.uri)}` &&
      substance(each) === substance(saved),
  );
}

/** `from` is still open when this is called. The promise stays pending if the move is called off. */
type MoveListener = (from: vscode.TextDocument, to: Promise<vscode.TextDocument>) => void;

const replaced = new vscode.EventEmitter<[from: vscode.TextDocument, to: vscode.TextDocument]>();

/** Tells the listeners below that we are giving a document's tabs to another. */
export const announceMove = (from: vscode.TextDocument, to: vscode.TextDocument): void => replaced.fire([from, to]);

/** To VS Code, a text that is renamed, or saved for the first time, is one document that closes and another that opens. */
export function onWillMoveDocument(listener: MoveListener): vscode.Disposable {
  let arrivals: { newUri: vscode.Uri; arrive: () => void }[] = [];
  return vscode.Disposable.from(
    vscode.workspace.onDidSaveTextDocument((saved) => {
      const from = isSgf(saved) && sourceOfSaveAs(saved);
      if (from && from.isUntitled) listener(from, Promise.resolve(saved));
    }),
    replaced.event(([from, to]) => listener(from, Promise.resolve(to))),
    vscode.workspace.onWillRenameFiles(({ files }) => {
      arrivals = [];
      for (const from of vscode.workspace.textDocuments.filter((each) => isSgf(each) && !isExact(each.uri))) {
        const { oldUri, newUri } = files.find((file) => isWithin(from, file.oldUri)) ?? {};
        if (!oldUri || !newUri) continue;
        const target = newUri.with({ path: newUri.path + from.uri.path.slice(oldUri.path.length) });
        const open = (): Thenable<vscode.TextDocument> => vscode.workspace.openTextDocument(target);
        listener(from, new Promise((resolve) => arrivals.push({ newUri, arrive: () => resolve(open()) })));
      }
    }),
    vscode.workspace.onDidRenameFiles(({ files }) => {
      for (const { newUri, arrive } of arrivals) if (files.some((file) => `${file.newUri}` === `${newUri}`)) arrive();
    }),
  );
}

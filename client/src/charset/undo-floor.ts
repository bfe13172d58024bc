// Save As opens its target, empty or as it was, and puts the record there by an edit. Undo would take that edit back,
// and Auto Save would then write the result. No extension can clear the history, so such an undo is redone at once.
import * as vscode from 'vscode';
import { sourceOfSaveAs } from '../documents';
import { isSgf } from '../services';
import { setText } from './document';

/** For each document, the text from before it held its record, and the record that took its place. */
const floors = new WeakMap<vscode.TextDocument, { below: string; record: string }>();
const undone = new WeakSet<vscode.TextDocument>();

async function takeBack(document: vscode.TextDocument, record: string): Promise<void> {
  // Unlike an edit, Redo keeps the later steps for the user to redo.
  if (vscode.window.activeTextEditor?.document === document) await vscode.commands.executeCommand('redo');
  if (undone.has(document)) await setText(document, record);
}

export function guardUndo(): vscode.Disposable {
  const { workspace } = vscode;
  const firstTexts = new WeakMap<vscode.TextDocument, string>();
  return vscode.Disposable.from(
    workspace.onDidOpenTextDocument((document) => isSgf(document) && firstTexts.set(document, document.getText())),
    workspace.onDidSaveTextDocument((document) => {
      const below = firstTexts.get(document);
      firstTexts.delete(document);
      if (below !== undefined && below !== document.getText() && sourceOfSaveAs(document))
        floors.set(document, { below, record: document.getText() });
    }),
    workspace.onDidChangeTextDocument(({ document, reason, contentChanges }) => {
      const floor = floors.get(document);
      if (!floor || contentChanges.length === 0) return;
      undone.delete(document);
      if (reason !== vscode.TextDocumentChangeReason.Undo || document.getText() !== floor.below) return;
      undone.add(document);
      void takeBack(document, floor.record);
    }),
    // A save on a change of focus can come before the redo.
    workspace.onWillSaveTextDocument((event) => {
      const { document } = event;
      const floor = floors.get(document);
      if (!floor || !undone.has(document)) return;
      const all = new vscode.Range(document.positionAt(0), document.positionAt(floor.below.length));
      event.waitUntil(Promise.resolve([vscode.TextEdit.replace(all, floor.record)]));
    }),
  );
}

import * as vscode from 'vscode';
import { isSgf } from '../services';

function isEscaped(document: vscode.TextDocument, { line, character }: vscode.Position): boolean {
  const { text } = document.lineAt(line);
  let backslashes = 0;
  while (text[character - backslashes - 1] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** VS Code types over a `]` even after a backslash, so typing `\]` at the end of a comment would leave it open. */
export function keepClosingBracket(): vscode.Disposable {
  return vscode.workspace.onDidChangeTextDocument(({ document, contentChanges, reason }) => {
    const editor = vscode.window.activeTextEditor;
    if (editor?.document !== document || !isSgf(document) || reason || contentChanges.length !== 1) return;
    const [{ text, range, rangeLength }] = contentChanges;
    // The editor still has the selection from before the change.
    const isTypedOver = text === ']' && rangeLength === 1 && editor.selection.isEmpty;
    if (!isTypedOver || !isEscaped(document, range.start)) return;
    // An insertion at the cursor would push it along, so the bracket goes in with the character after it.
    const { end } = range;
    const isAtLineEnd = end.isEqual(document.lineAt(end).range.end);
    const next = document.validateRange(
      new vscode.Range(end, isAtLineEnd ? new vscode.Position(end.line + 1, 0) : end.translate(0, 1)),
    );
    if (next.isEmpty) return;
    // If another key comes first, VS Code refuses this, and the bracket is left for the user to type.
    void editor.edit((edit) => edit.replace(next, `]${document.getText(next)}`), {
      undoStopBefore: false,
      undoStopAfter: false,
    });
  });
}

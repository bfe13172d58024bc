import * as vscode from 'vscode';

export const editorsOf = (document: vscode.TextDocument): vscode.TextEditor[] =>
  vscode.window.visibleTextEditors.filter((editor) => editor.document === document);

/** Of several editors of one document, the active one has the say. */
export function leadingEditor(document: vscode.TextDocument): vscode.TextEditor | undefined {
  const editors = editorsOf(document);
  return editors.find((editor) => editor === vscode.window.activeTextEditor) ?? editors.at(0);
}

export const cursorIn = ({ document, selection }: vscode.TextEditor): number => document.offsetAt(selection.active);

/** Leaves the focus where it is. */
export function placeCursor(editor: vscode.TextEditor, offset: number): void {
  const position = editor.document.positionAt(offset);
  editor.selection = new vscode.Selection(position, position);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** VS Code undoes only in an editor that has the focus, so the text takes it. The caller takes it back. */
export async function runInText(document: vscode.TextDocument, command: 'undo' | 'redo'): Promise<void> {
  const holdsText = ({ input }: vscode.Tab): boolean =>
    input instanceof vscode.TabInputText && input.uri.toString() === document.uri.toString();
  const viewColumn =
    leadingEditor(document)?.viewColumn ??
    vscode.window.tabGroups.all.find(({ tabs }) => tabs.some(holdsText))?.viewColumn;
  await vscode.window.showTextDocument(document, { viewColumn, preview: false });
  if (vscode.window.activeTextEditor?.document === document) await vscode.commands.executeCommand(command);
}

import * as vscode from 'vscode';
import { isSgf } from './services';
import { tabsOf } from './documents';

/** The visible editors of a document, the active one first. */
export function editorsOf(document: vscode.TextDocument): vscode.TextEditor[] {
  const { visibleTextEditors, activeTextEditor } = vscode.window;
  return visibleTextEditors
    .filter((editor) => editor.document === document)
    .sort((a, b) => Number(b === activeTextEditor) - Number(a === activeTextEditor));
}

/** The group that shows a record beside the active group. */
export function columnOfTextBeside(): vscode.ViewColumn | undefined {
  const active = vscode.window.tabGroups.activeTabGroup.viewColumn;
  return vscode.window.visibleTextEditors.find(
    ({ viewColumn, document }) => viewColumn && viewColumn !== active && isSgf(document),
  )?.viewColumn;
}

export const cursorIn = ({ document, selection }: vscode.TextEditor): number => document.offsetAt(selection.active);

/** Leaves the focus where it is. */
export function placeCursor(editor: vscode.TextEditor, offset: number): void {
  const position = editor.document.positionAt(offset);
  editor.selection = new vscode.Selection(position, position);
  editor.revealRange(editor.selection, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Prefers an editor, which unlike a workspace edit leaves a read-only text alone. It reports success even then. */
export function applyEdits(document: vscode.TextDocument, edits: vscode.TextEdit[]): Thenable<boolean> {
  const editor = editorsOf(document).at(0);
  if (editor) return editor.edit((builder) => edits.forEach(({ range, newText }) => builder.replace(range, newText)));
  const change = new vscode.WorkspaceEdit();
  change.set(document.uri, edits);
  return vscode.workspace.applyEdit(change);
}

/** VS Code undoes only in an editor that has the focus, so the text takes it. The caller takes it back. */
export async function runInText(document: vscode.TextDocument, command: 'undo' | 'redo'): Promise<void> {
  const tabs = tabsOf(document.uri.toString());
  const tab = tabs.find(({ isActive }) => isActive) ?? tabs.at(0);
  const options = { viewColumn: tab?.group.viewColumn, preview: false };
  if (tab?.input instanceof vscode.TabInputTextDiff)
    await vscode.commands.executeCommand('vscode.diff', tab.input.original, tab.input.modified, tab.label, options);
  else await vscode.window.showTextDocument(document, options);
  if (vscode.window.activeTextEditor?.document === document) await vscode.commands.executeCommand(command);
}

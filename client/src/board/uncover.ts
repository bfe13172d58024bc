import * as vscode from 'vscode';
import { tabsOf } from '../documents';
import { columnOfTextBeside, cursorIn, placeCursor } from '../editors';

/**
 * A click in the Explorer opens a file in the group that had the focus, which is often the board's own. This sends such
 * a record on to the group of the text beside the board, and tells whether it does.
 */
export function uncover(board: vscode.Tab | undefined, editor: vscode.TextEditor): boolean {
  const { document, viewColumn } = editor;
  if (!board || viewColumn !== board.group.viewColumn || board.group.tabs.length !== 2) return false;
  const beside = columnOfTextBeside();
  if (!board.group.activeTab?.isPreview || !beside) return false;
  void vscode.window.showTextDocument(document, { viewColumn: beside, preview: true }).then((moved) => {
    // As after a click on a problem or a search result.
    if (cursorIn(editor) > 0) placeCursor(moved, cursorIn(editor));
    const covers = tabsOf(document.uri.toString()).filter(({ group }) => group.viewColumn === viewColumn);
    return vscode.window.tabGroups.close(covers, true);
  });
  return true;
}

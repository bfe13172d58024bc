import * as vscode from 'vscode';

/**
 * VS Code opens a file in the active editor group, unless that is locked. So that nothing opens on top of the board, a
 * group that holds only the board is locked when it becomes active: the command works on no other. A default for
 * `workbench.editor.autoLockGroups` would do the same, but it replaces VS Code's own.
 */
export function lockGroupOf(boardTab: () => vscode.Tab | undefined): vscode.Disposable {
  const { tabGroups } = vscode.window;
  /** Each group is locked once, so that the user can unlock it. */
  let lockedColumn: vscode.ViewColumn | undefined;
  let hasLocked = false;

  function update(): void {
    const { tabs, viewColumn } = tabGroups.activeTabGroup;
    const board = boardTab();
    if (board?.group.viewColumn !== lockedColumn) lockedColumn = undefined;
    if (tabs.length === 1 && tabs[0] === board && lockedColumn === undefined) {
      [lockedColumn, hasLocked] = [viewColumn, true];
      void vscode.commands.executeCommand('workbench.action.lockEditorGroup');
    } else if (tabs.length === 0 && hasLocked && !board) {
      // A group that stays when the board has gone, as the last one does, would keep its lock.
      hasLocked = false;
      void vscode.commands.executeCommand('workbench.action.unlockEditorGroup');
    }
  }
  update();
  return vscode.Disposable.from(tabGroups.onDidChangeTabs(update), tabGroups.onDidChangeTabGroups(update));
}

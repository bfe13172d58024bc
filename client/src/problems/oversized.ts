import * as vscode from 'vscode';
import { hasSgfName, plain } from '../services';

/** VS Code shows a larger file, but never hands it to an extension. */
export const MAX_EDITOR_BYTES = 50 * 1024 * 1024;
export const TOO_LARGE =
  'is above 50 MB, which VS Code does not pass to extensions. Check it with "sgf check", or split it between games.';

/** Says why a file gets no problems, hovers or board. */
export function announceOversized(): vscode.Disposable {
  const inspect = async ({ input, label }: vscode.Tab): Promise<void> => {
    if (!(input instanceof vscode.TabInputText) || !hasSgfName(input.uri)) return;
    const size = await vscode.workspace.fs.stat(input.uri).then(
      (stat) => stat.size,
      () => 0,
    );
    if (size > MAX_EDITOR_BYTES) void vscode.window.showWarningMessage(plain(`${label} ${TOO_LARGE}`));
  };
  for (const group of vscode.window.tabGroups.all) for (const tab of group.tabs) void inspect(tab);
  return vscode.window.tabGroups.onDidChangeTabs(({ opened }) => opened.forEach((tab) => void inspect(tab)));
}

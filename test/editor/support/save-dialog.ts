import * as vscode from 'vscode';
import { eventually, waitUntil } from './wait';
import { page } from './workbench';

const input = () => page.locator('.quick-input-box input');

/**
 * Waits until the save dialog is ready, and returns the path that it suggests. Until it has listed the folder, it shows
 * the path of the last time and overwrites what is typed. Its last step is to select the name.
 */
export async function suggestedPath() {
  await input().waitFor();
  return waitUntil(() =>
    input().evaluate(({ value, selectionStart, selectionEnd }: HTMLInputElement) => {
      const isNameSelected =
        /[\\/]$/.test(value.slice(0, selectionStart!)) && /^\.\w+$/.test(value.slice(selectionEnd!));
      return isNameSelected && value;
    }),
  );
}

/** Confirms the path, and any overwriting. The dialog ignores this while it is listing a folder. */
export const confirmSaveDialog = () =>
  eventually(async () => {
    const ok = page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).last();
    if (await input().isVisible()) await ok.click({ timeout: 2000 });
    await input().waitFor({ state: 'hidden', timeout: 2000 });
  });

/** Saves under this name in the dialog that is opening. */
export async function answerSaveDialog(uri: vscode.Uri) {
  await vscode.workspace.fs.createDirectory(vscode.Uri.joinPath(uri, '..'));
  await suggestedPath();
  await input().fill(uri.fsPath);
  await confirmSaveDialog();
}

import { dirname } from 'node:path';
import * as vscode from 'vscode';
import { waitUntil } from './wait';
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

/** Confirms the path, and any overwriting. */
export async function confirmSaveDialog() {
  const widget = page.locator('.quick-input-widget');
  const question = widget.getByText('already exists');
  await input().press('Enter');
  await waitUntil(async () => (await widget.isHidden()) || (await question.isVisible()));
  if (await question.isVisible()) await input().press('Enter');
  await widget.waitFor({ state: 'hidden' });
}

/** Saves under this name in the dialog that is opening. */
export async function answerSaveDialog(uri: vscode.Uri) {
  const changesFolder = dirname(await suggestedPath()) !== dirname(uri.fsPath);
  // The dialog loses an Enter while it changes folder. A row that only the new folder has shows that it is done.
  const marker = vscode.Uri.joinPath(uri, '..', 'zz-listed');
  await vscode.workspace.fs.createDirectory(marker);
  await input().fill(uri.fsPath);
  if (changesFolder) await page.locator('.quick-input-list').getByText('zz-listed').waitFor();
  await vscode.workspace.fs.delete(marker, { recursive: true });
  await confirmSaveDialog();
}

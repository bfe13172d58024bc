import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { confirmSaveDialog, suggestedPath } from './save-dialog';
import { page } from './workbench';

/** Picks a row of the open list. */
export const pick = (label) => page.locator('.quick-input-list .monaco-list-row', { hasText: label }).click();

/** Starts a command that waits for the user. */
export const begin = (command) => void vscode.commands.executeCommand(command);

/** Accepts the name that the save dialog suggests, and returns the file's bytes. */
export async function saveAs(uri) {
  assert.equal((await suggestedPath()).split(/[\\/]/).pop(), uri.path.split('/').pop());
  await confirmSaveDialog();
  await page.locator('.notification-toast', { hasText: `${uri.path.split('/').pop()}.` }).waitFor();
  return Buffer.from(await vscode.workspace.fs.readFile(uri));
}

export const beside = (document, name) => vscode.Uri.joinPath(document.uri, '..', name);

/** The size of a PNG and the colours of some of its pixels, as the window decodes it. */
export const readPng = (bytes, places) =>
  page.evaluate(
    async ([numbers, pixels]) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(numbers)], { type: 'image/png' }));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      return {
        size: [image.width, image.height],
        colours: pixels.map(([x, y]) => [...context.getImageData(x, y, 1, 1).data]),
      };
    },
    [[...bytes], places],
  );

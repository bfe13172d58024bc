import * as vscode from 'vscode';
import { waitUntil } from './wait';
import { page } from './workbench';

export const gamesFrame = () =>
  page.locator('iframe.webview.ready[src*="purpose=webviewView"]').contentFrame().frameLocator('#active-frame');

/** Waits until keys go to its filter box. */
export async function openGamesView() {
  await vscode.commands.executeCommand('sgf.games.focus');
  const filter = gamesFrame().getByRole('textbox');
  await waitUntil(() => filter.evaluate((box) => box.ownerDocument.hasFocus() && box.matches(':focus')));
}

import * as vscode from 'vscode';
import { measureBoard } from './board';
import { begin, pick } from './diagrams';
import { openFile } from './files';
import { boardFrame, page } from './workbench';

/** Opens a text, and plays from its end with the players of this row of the list. */
export async function playFromEnd(name: string, text: string, players: string) {
  const editor = await openFile(name, text);
  await vscode.commands.executeCommand('cursorBottom');
  begin('sgf.playFromHere');
  // While it is hidden, the list still has the rows of the last time.
  await page.locator('.quick-input-title', { hasText: 'Play from Here' }).waitFor();
  await pick(players);
  return editor;
}

export const myTurn = () => boardFrame().getByText('Your move').waitFor();

/** Clicks points of the board: `pd` for Go, `e4` for chess. */
export async function clickPoints(...points: string[]) {
  await myTurn();
  const place = await measureBoard();
  for (const point of points) await page.mouse.click(...place(point));
}

export const notification = (text: string) => page.locator('.notification-toast', { hasText: text }).waitFor();

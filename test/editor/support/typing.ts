import * as vscode from 'vscode';
import { openFile } from './files';
import { waitUntil } from './wait';
import { page } from './workbench';

/** The highlighted suggestion, if it has this label. */
export const suggestion = (label: string) =>
  page.locator('.suggest-widget.visible .monaco-list-row.focused .label-name').getByText(label, { exact: true });

/** Requests are answered in order, so after this the window has the answers to what was typed before. */
export const askServer = ({ uri }: vscode.TextDocument) =>
  vscode.commands.executeCommand<vscode.CompletionList>(
    'vscode.executeCompletionItemProvider',
    uri,
    new vscode.Position(0, 0),
  );

/** Opens a text with the cursor at its `|`, and waits until it has the keyboard and the server knows it. */
export async function openAt(name: string, marked: string) {
  const editor = await openFile(name, marked.replace('|', ''));
  const cursor = editor.document.positionAt(marked.indexOf('|'));
  editor.selection = new vscode.Selection(cursor, cursor);
  // At the start of a text, the server offers a new game.
  await waitUntil(async () => (await askServer(editor.document)).items.length > 0);
  await page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  return editor;
}

/**
 * VS Code looks for actions by itself 250 ms after the cursor or the problems change, and that cancels a request of the
 * user's that is under way. Nothing shows that it is about to, so this outlasts its timer with one in the same window.
 */
export async function outlastAutomaticActions(document: vscode.TextDocument) {
  await askServer(document);
  await page.evaluate(() => new Promise((resume) => setTimeout(resume, 600)));
}

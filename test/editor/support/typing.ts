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
export async function openAt(name: string, marked: string, firstCursor?: vscode.Range) {
  const editor = await openFile(name, marked.replace('|', ''), firstCursor);
  // At the start of a text, the server offers a new game.
  await waitUntil(async () => (await askServer(editor.document)).items.length > 0);
  const cursor = editor.document.positionAt(marked.indexOf('|'));
  editor.selection = new vscode.Selection(cursor, cursor);
  // The window has moved its cursor by the time that it answers.
  await askServer(editor.document);
  await page.locator(`.monaco-editor.focused[data-uri$="${name}"]`).waitFor();
  return editor;
}

/** VS Code looks for actions by itself after the cursor moves, and that cancels a slow request of the user's. */
export const waitForLightBulb = () =>
  page.locator('.lightBulbWidget:visible, [class*="codicon-gutter-lightbulb"]:visible').first().waitFor();

/** The text ends in an empty line. The cursor starts there, where there is no light bulb, and then goes to the `|`. */
export async function openAtActions(name: string, marked: string) {
  const lastLine = marked.split('\n').length - 1;
  const editor = await openAt(name, marked, new vscode.Range(lastLine, 0, lastLine, 0));
  editor.revealRange(editor.selection);
  await waitForLightBulb();
  return editor;
}

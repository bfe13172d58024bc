// Editor tests run in the extension host, so they have the `vscode` API. They also have the window as a
// Playwright `page`, to click, type and read what a user sees:
//
//   it('draws the stone at the cursor', async () => {
//     const editor = await openFile('one-move.sgf', '(;B[pd])');
//     editor.selection = new vscode.Selection(0, 3, 0, 3);
//     await page.getByRole('button', { name: 'Open Board to the Side' }).click();
//     await eventually(async () => assert.equal(await boardFrame().locator('[data-stone]').count(), 1));
//   });
//
// A failed test leaves a screenshot in out/screenshots. VS Code refuses to show modal dialogs during tests, and
// reloading the window ends the run: such tests go in ../outside.
export { createFile, fileNamed, openFile } from './files';
export { repositoryPath } from './run';
export { eventually, waitUntil } from './wait';
export { boardFrame, EXTENSION_ID, page, screenshot, setSetting, setTheme, webviewFrame } from './workbench';

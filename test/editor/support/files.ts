import * as vscode from 'vscode';

let testNumber = 0;

/** Gives the next test a folder of its own, so that it meets no file of another test. */
export const changeFolder = () => void testNumber++;

export const fileNamed = (name: string) =>
  vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, `test-${testNumber}`, name);

export async function createFile(name: string, content: string | Uint8Array) {
  const uri = fileNamed(name);
  await vscode.workspace.fs.writeFile(uri, typeof content === 'string' ? Buffer.from(content) : content);
  return uri;
}

/** Creates a file and shows it in the first editor group. */
export async function openFile(name: string, content: string | Uint8Array) {
  const uri = await createFile(name, content);
  return vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
}

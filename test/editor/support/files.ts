import * as vscode from 'vscode';

/** Writes a file in the workspace, which all tests share: give each file a name of its own. */
export async function createFile(name: string, content: string | Uint8Array) {
  const uri = vscode.Uri.joinPath(vscode.workspace.workspaceFolders![0].uri, name);
  await vscode.workspace.fs.writeFile(uri, typeof content === 'string' ? Buffer.from(content) : content);
  return uri;
}

/** Creates a file and shows it in the first editor group. */
export async function openFile(name: string, content: string | Uint8Array) {
  const uri = await createFile(name, content);
  return vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
}

import * as vscode from 'vscode';
import { nameOf, plain } from '../services';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const OPEN_COPY = 'Open Previous Version';

/** Keeps the bytes that a save has replaced in the extension's storage, and tells the user. */
export async function keepCopy(
  { globalStorageUri }: vscode.ExtensionContext,
  document: vscode.TextDocument,
  bytes: Uint8Array | undefined,
  show: (message: string, ...items: string[]) => Thenable<string | undefined>,
  message: string,
): Promise<void> {
  if (!bytes?.length) return void show(plain(message));
  const { fs } = vscode.workspace;
  const folder = vscode.Uri.joinPath(globalStorageUri, 'previous-versions');
  const copy = vscode.Uri.joinPath(folder, String(Date.now()), nameOf(document.uri));
  await fs.writeFile(copy, bytes);
  void show(plain(message), OPEN_COPY).then((picked) => picked && vscode.commands.executeCommand('vscode.open', copy));
  for (const [time] of await fs.readDirectory(folder)) {
    if (Number(time) < Date.now() - KEPT_MS) await fs.delete(vscode.Uri.joinPath(folder, time), { recursive: true });
  }
}

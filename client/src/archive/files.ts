import * as vscode from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { decodeFile } from '../../../server/src/core/host';
import { FindFilesRequest, type FoundFiles, ReadTextRequest } from '../../../server/src/protocol/archive';
import { MAX_EDITOR_BYTES, TOO_LARGE } from '../problems/oversized';
import { hasSgfName } from '../services';

const { fs } = vscode.workspace;

/** `workspace.findFiles` would need a search provider, which few virtual file systems have. */
async function addFilesBelow(folder: vscode.Uri, found: FoundFiles): Promise<void> {
  try {
    const entries = (await fs.readDirectory(folder)).sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [name, type] of entries) {
      const uri = vscode.Uri.joinPath(folder, name);
      // A link to a folder has another type, so the walk ends.
      if (type === vscode.FileType.Directory) await addFilesBelow(uri, found);
      else if (type & vscode.FileType.File && hasSgfName(uri)) found.files.push(uri.toString());
    }
  } catch (error) {
    found.failures.push({ uri: folder.toString(), message: (error as Error).message });
  }
}

/** Reads for the server the folders that are on no disk of its own. */
export function serveFiles(client: BaseLanguageClient): void {
  client.onRequest(FindFilesRequest, async ({ uri }) => {
    const found: FoundFiles = { files: [], failures: [] };
    await addFilesBelow(vscode.Uri.parse(uri), found);
    return found;
  });
  client.onRequest(ReadTextRequest, async ({ uri }) => {
    const file = vscode.Uri.parse(uri);
    if ((await fs.stat(file)).size > MAX_EDITOR_BYTES) throw new Error(`it ${TOO_LARGE}`);
    return decodeFile(await fs.readFile(file)).text;
  });
}

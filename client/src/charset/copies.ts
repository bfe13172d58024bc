import * as vscode from 'vscode';
import { nameOf } from '../services';

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const { fs } = vscode.workspace;

/** Earlier versions of files, in the extension's storage: a folder for each, named by its time. */
export class Copies {
  private readonly folder: vscode.Uri;
  private lastTime = 0;

  constructor({ globalStorageUri }: vscode.ExtensionContext) {
    this.folder = vscode.Uri.joinPath(globalStorageUri, 'previous-versions');
  }

  async keep(file: vscode.Uri, bytes: Uint8Array): Promise<vscode.Uri> {
    this.lastTime = Math.max(Date.now(), this.lastTime + 1);
    const copy = vscode.Uri.joinPath(this.folder, String(this.lastTime), nameOf(file));
    await fs.writeFile(copy, bytes);
    return copy;
  }

  async drop(copy: vscode.Uri): Promise<void> {
    await fs.delete(vscode.Uri.joinPath(copy, '..'), { recursive: true });
  }

  async dropOld(): Promise<void> {
    for (const [time] of await fs.readDirectory(this.folder)) {
      if (Number(time) < Date.now() - KEPT_MS)
        await fs.delete(vscode.Uri.joinPath(this.folder, time), { recursive: true });
    }
  }
}

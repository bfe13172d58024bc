import * as vscode from 'vscode';
import { decodeFile } from '../../../server/src/facade/charset';
import { CheckTextRequest } from '../../../server/src/protocol/core';
import type { LanguageServer } from '../language-server';
import { hasSgfName } from '../services';
import { MAX_EDITOR_BYTES, TOO_LARGE } from './oversized';

const SGF_FILES = '**/*.{[sS][gG][fF],[sS][gG][fF][sS],[mM][gG][tT]}';
/** Files read and checked at once. One at a time would spend most of the run waiting for replies. */
const BATCH = 16;

/** The problems of files that are not open. A file in a tab has live ones instead. */
export class WorkspaceCheck implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('sgf-workspace');
  private readonly checked = new Set<string>();
  private readonly subscriptions: vscode.Disposable[] = [this.collection];
  private running = false;

  constructor(private readonly server: LanguageServer) {}

  async run(): Promise<void> {
    if (this.running) return;
    this.running = true;
    try {
      const options = {
        location: vscode.ProgressLocation.Notification,
        title: 'Checking SGF files',
        cancellable: true,
      };
      const report = await vscode.window.withProgress(options, (progress, token) => this.checkAll(progress, token));
      void vscode.window.showInformationMessage(report);
    } finally {
      this.running = false;
    }
  }

  dispose(): void {
    for (const subscription of this.subscriptions) subscription.dispose();
  }

  private async checkAll(
    progress: vscode.Progress<{ message: string; increment: number }>,
    token: vscode.CancellationToken,
  ): Promise<string> {
    const files = await vscode.workspace.findFiles(SGF_FILES, undefined, undefined, token);
    if (files.length === 0) return 'The workspace has no .sgf, .sgfs or .mgt file.';
    if (this.subscriptions.length === 1) this.watch();
    this.collection.clear();
    this.checked.clear();
    const counts = [0, 0, 0, 0];
    for (let start = 0; start < files.length && !token.isCancellationRequested; start += BATCH) {
      const batch = files.slice(start, start + BATCH);
      for (const { severity } of (await this.check(batch)).flat()) counts[severity]++;
      progress.report({
        message: `${this.checked.size} of ${files.length}`,
        increment: (100 * batch.length) / files.length,
      });
    }
    const [errors, warnings] = counts;
    if (errors + warnings > 0) void vscode.commands.executeCommand('workbench.actions.view.problems');
    const scope = this.checked.size < files.length ? `${this.checked.size} of ${files.length}` : files.length;
    return `SGF files checked: ${scope}. Errors: ${errors}. Warnings: ${warnings}.`;
  }

  private async check(files: vscode.Uri[]): Promise<vscode.Diagnostic[][]> {
    const results = await Promise.all(files.map((uri) => this.diagnose(uri)));
    const tabs = new Set(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(urisOf)).map(String));
    for (const uri of files) this.checked.add(String(uri));
    // An entry without problems first, because a list of entries adds to what the collection has.
    this.collection.set(
      files.flatMap((uri, index): [vscode.Uri, vscode.Diagnostic[] | undefined][] => [
        [uri, undefined],
        [uri, tabs.has(String(uri)) && isLive(uri) ? [] : results[index]],
      ]),
    );
    return results;
  }

  private async diagnose(uri: vscode.Uri): Promise<vscode.Diagnostic[]> {
    const client = await this.server.client();
    try {
      if ((await vscode.workspace.fs.stat(uri)).size > MAX_EDITOR_BYTES) throw new Error(`it ${TOO_LARGE}`);
      const { text, facts } = decodeFile(await vscode.workspace.fs.readFile(uri));
      const found = await client.sendRequest(CheckTextRequest, { uri: String(uri), text, facts });
      // The Problems panel does not list hints, and an archive has thousands.
      return await client.protocol2CodeConverter.asDiagnostics(found.filter(({ severity }) => severity !== 4));
    } catch (error) {
      const problem = new vscode.Diagnostic(
        new vscode.Range(0, 0, 0, 0),
        `This file was not checked: ${(error as Error).message}`,
      );
      return [Object.assign(problem, { source: 'sgf' })];
    }
  }

  /** Keeps the results true as files are opened, closed, changed, moved and deleted. */
  private watch(): void {
    const recheck = (uri: vscode.Uri): void => {
      if (this.checked.has(String(uri))) void this.check([uri]);
    };
    // A folder that comes or goes is one event, with no word of the files in it.
    const watcher = vscode.workspace.createFileSystemWatcher('**/*');
    this.subscriptions.push(
      watcher,
      watcher.onDidChange(recheck),
      watcher.onDidCreate(async (uri) => {
        const { type } = await vscode.workspace.fs.stat(uri).then(
          (stat) => stat,
          () => ({ type: vscode.FileType.Unknown }),
        );
        const inside =
          type === vscode.FileType.Directory
            ? await vscode.workspace.findFiles(new vscode.RelativePattern(uri, SGF_FILES))
            : [];
        for (const file of type === vscode.FileType.File && hasSgfName(uri) ? [uri] : inside) await this.check([file]);
      }),
      watcher.onDidDelete((uri) => {
        const gone = String(uri);
        for (const file of this.checked.has(gone)
          ? [gone]
          : [...this.checked].filter((each) => each.startsWith(`${gone}/`))) {
          this.checked.delete(file);
          this.collection.delete(vscode.Uri.parse(file));
        }
      }),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) =>
        [...opened, ...closed].flatMap(urisOf).forEach(recheck),
      ),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => recheck(uri)),
    );
  }
}

const urisOf = ({ input }: vscode.Tab): vscode.Uri[] => (input instanceof vscode.TabInputText ? [input.uri] : []);
const isLive = (uri: vscode.Uri): boolean =>
  vscode.workspace.textDocuments.some((document) => String(document.uri) === String(uri));

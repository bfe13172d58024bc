import * as vscode from 'vscode';
import { decodeFile } from '../../../server/src/core/host';
import { type CheckTextParams, CheckTextRequest } from '../../../server/src/protocol/core';
import { fileOf } from '../charset/uri';
import type { LanguageServer } from '../language-server';
import { hasSgfName } from '../services';
import { MAX_EDITOR_BYTES, TOO_LARGE } from './oversized';

const SGF_FILES = '**/*.{[sS][gG][fF],[sS][gG][fF][sS],[mM][gG][tT]}';
/** Files read and checked at once. One at a time would spend most of the run waiting for replies. */
const BATCH = 16;
const SEVERITY_SETTING = 'sgf.problems.severity';

/** The problems of files that are not open. A file in a tab has live ones instead. */
export class WorkspaceCheck implements vscode.Disposable {
  private readonly collection = vscode.languages.createDiagnosticCollection('sgf-workspace');
  /** Each checked file's latest check. An earlier one that ends later is dropped. */
  private readonly checked = new Map<string, Promise<vscode.Diagnostic[]>>();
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
    if (errors + warnings > 0) void vscode.commands.executeCommand('workbench.action.problems.focus');
    const scope = this.checked.size < files.length ? `${this.checked.size} of ${files.length}` : files.length;
    return `SGF files checked: ${scope}. Errors: ${errors}. Warnings: ${warnings}.`;
  }

  private async recheckAll(): Promise<void> {
    const files = [...this.checked.keys()];
    for (let start = 0; start < files.length; start += BATCH) {
      const remaining = files.slice(start, start + BATCH).filter((file) => this.checked.has(file));
      await this.check(remaining.map((file) => vscode.Uri.parse(file)));
    }
  }

  private async check(files: vscode.Uri[]): Promise<vscode.Diagnostic[][]> {
    const checks = files.map((uri) => this.diagnose(uri));
    files.forEach((uri, index) => this.checked.set(String(uri), checks[index]));
    const results = await Promise.all(checks);
    const tabs = new Set(vscode.window.tabGroups.all.flatMap(({ tabs }) => tabs.flatMap(urisOf)).map(String));
    // In a list, `undefined` clears a file and other entries add to it.
    this.collection.set(
      files.flatMap((uri, index): [vscode.Uri, vscode.Diagnostic[] | undefined][] =>
        this.checked.get(String(uri)) === checks[index]
          ? [
              [uri, undefined],
              [uri, tabs.has(String(uri)) && isLive(uri) ? [] : results[index]],
            ]
          : [],
      ),
    );
    return results;
  }

  private async diagnose(uri: vscode.Uri): Promise<vscode.Diagnostic[]> {
    const client = await this.server.client();
    try {
      if ((await vscode.workspace.fs.stat(uri)).size > MAX_EDITOR_BYTES) throw new Error(`it ${TOO_LARGE}`);
      const { text, facts } = decodeFile(await vscode.workspace.fs.readFile(uri));
      const severity = vscode.workspace.getConfiguration().get<CheckTextParams['severity']>(SEVERITY_SETTING);
      const found = await client.sendRequest(CheckTextRequest, { uri: String(uri), text, facts, severity });
      // The Problems panel does not list hints, and an archive has thousands.
      return await client.protocol2CodeConverter.asDiagnostics(found.filter(({ severity }) => severity !== 4));
    } catch (error) {
      const diagnostic = new vscode.Diagnostic(
        new vscode.Range(0, 0, 0, 0),
        `This file was not checked: ${(error as Error).message}`,
      );
      return [Object.assign(diagnostic, { source: 'sgf' })];
    }
  }

  /** Keeps the results true as files are opened, closed, changed, moved and deleted, and as severities are set. */
  private watch(): void {
    const recheck = (uri: vscode.Uri): void => {
      if (this.checked.has(String(uri))) void this.check([uri]);
    };
    // Watch everything: a folder that comes or goes causes one event, and none for the files in it.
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
          : [...this.checked.keys()].filter((each) => each.startsWith(`${gone}/`))) {
          this.checked.delete(file);
          this.collection.delete(vscode.Uri.parse(file));
        }
      }),
      vscode.window.tabGroups.onDidChangeTabs(({ opened, closed }) =>
        [...opened, ...closed].flatMap(urisOf).forEach(recheck),
      ),
      vscode.workspace.onDidOpenTextDocument(({ uri }) => recheck(uri)),
      vscode.workspace.onDidChangeConfiguration((change) => {
        if (change.affectsConfiguration(SEVERITY_SETTING)) void this.recheckAll();
      }),
    );
  }
}

const urisOf = ({ input }: vscode.Tab): vscode.Uri[] =>
  input instanceof vscode.TabInputText ? [fileOf(input.uri)] : [];
const isLive = (uri: vscode.Uri): boolean =>
  vscode.workspace.textDocuments.some((document) => String(fileOf(document.uri)) === String(uri));

import * as vscode from 'vscode';
import { carryEdits, decodeForEditor } from '../../../server/src/core/host';
import { announceMove, documentOf, isWithin, tabsOf } from '../documents';
import { editorsOf } from '../editors';
import { hasSgfName, isSgf, nameOf } from '../services';
import type { Charsets } from './charsets';
import { isPlain } from './direct-document';
import { isAutoSaved, readBytes, setText } from './document';
import { choiceOf, exactUri, fileOf, isExact } from './uri';

const { executeCommand } = vscode.commands;
const BINARY_PROBE_BYTES = 512;

/** VS Code reverts only the active editor. */
async function revert(document: vscode.TextDocument, tab: vscode.Tab): Promise<void> {
  const isActive = (): boolean => vscode.window.activeTextEditor?.document === document;
  if (!isActive()) await vscode.window.showTextDocument(document, tab.group.viewColumn);
  if (isActive()) await executeCommand('workbench.action.files.revert');
}

/** Replaces tabs with those of exact documents, one at a time. */
export class Tabs {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly charsets: Charsets) {}

  /** Sees that no tab in view shows a document that is unfit for its file. */
  review(): Promise<void> {
    return this.enqueue(async () => {
      for (const { activeTab } of vscode.window.tabGroups.all) if (activeTab) await this.reviewTab(activeTab);
    });
  }

  /** The document that a tab of this file would end up with. */
  async open(file: vscode.Uri): Promise<vscode.TextDocument> {
    // VS Code refuses a file that it takes for binary.
    await vscode.workspace.openTextDocument(file).then(undefined, () => {});
    const isUnfit = await this.isUnfit(file);
    return vscode.workspace.openTextDocument(isUnfit ? exactUri(file, this.charsets.choices.get(file)) : file);
  }

  /** Reads a file in another charset, with any unsaved edits. */
  choose(document: vscode.TextDocument, charset: string): Promise<vscode.TextDocument> {
    const { choices, directs, fileSystem } = this.charsets;
    const file = fileOf(document.uri);
    const target = exactUri(file, charset);
    return this.enqueue(async () => {
      const known = fileSystem.known(document.uri);
      const carry = (text: string): string =>
        known
          ? carryEdits(text, known.original, decodeForEditor(known.original.bytes, charset))
          : (directs.get(document)?.carry(text, charset) ?? text);
      if (`${target}` !== `${document.uri}`) await this.move(document.uri, target, carry);
      choices.set(file, charset);
      return vscode.workspace.openTextDocument(target);
    });
  }

  /** To VS Code an exact document is not the file that it has renamed. */
  followRename(from: vscode.Uri, to: vscode.Uri): Promise<void> {
    return this.enqueue(async () => {
      for (const uri of this.exactTabsWithin(from)) {
        const file = to.with({ path: to.path + uri.path.slice(from.path.length) });
        await this.move(uri, exactUri(file, choiceOf(uri)), (text) => text);
      }
    });
  }

  async followDeletion(place: vscode.Uri): Promise<void> {
    const tabs = this.exactTabsWithin(place).flatMap((uri) => tabsOf(`${uri}`));
    await vscode.window.tabGroups.close(
      tabs.filter(({ isDirty }) => !isDirty),
      true,
    );
  }

  private exactTabsWithin(place: vscode.Uri): vscode.Uri[] {
    const uris = vscode.window.tabGroups.all
      .flatMap(({ tabs }) => tabs)
      .flatMap(({ input }) => (input instanceof vscode.TabInputText ? input.uri : []))
      .filter((uri) => isExact(uri) && isWithin({ uri }, place));
    return [...new Map(uris.map((uri) => [`${uri}`, uri])).values()];
  }

  private enqueue<T>(step: () => Promise<T>): Promise<T> {
    const result = this.queue.then(step);
    this.queue = result.catch(() => {});
    return result;
  }

  private async isUnfit(uri: vscode.Uri): Promise<boolean> {
    const { choices, directs, saves } = this.charsets;
    const document = documentOf(uri);
    const direct = document && directs.get(document);
    await saves.settled(uri);
    await direct?.ready;
    if (document || isExact(uri) || !hasSgfName(uri)) return direct?.isUnfit === true;
    // The tab is still loading, or VS Code takes the file for binary, as it does with a zero among its first bytes.
    const bytes = await readBytes(uri);
    return (
      bytes !== undefined && bytes.subarray(0, BINARY_PROBE_BYTES).includes(0) && !isPlain(bytes, choices.get(uri))
    );
  }

  private async reviewTab(tab: vscode.Tab): Promise<void> {
    const { choices, directs } = this.charsets;
    const { input } = tab;
    const exactOf = (uri: vscode.Uri): vscode.Uri => exactUri(uri, choices.get(uri));
    if (input instanceof vscode.TabInputText && (await this.isUnfit(input.uri)) && tab.isActive) {
      const document = documentOf(input.uri);
      const direct = document && directs.get(document);
      // Auto Save could write the text while it is being carried over, and the next save would then be a conflict.
      if (document?.isDirty && isAutoSaved(document)) await document.save();
      await this.move(input.uri, exactOf(input.uri), (text) => direct?.carry(text, choices.get(input.uri)) ?? text);
    } else if (input instanceof vscode.TabInputTextDiff && !tab.isDirty) {
      const sides = [input.original, input.modified];
      const unfit = await Promise.all(sides.map((uri) => this.isUnfit(uri)));
      if (!unfit.includes(true) || !tab.isActive) return;
      // An old version has no choice of its own.
      const choice = choices.get(fileOf(input.modified));
      const [original, modified] = sides.map((uri, side) => (unfit[side] ? exactUri(uri, choice) : uri));
      const options = { viewColumn: tab.group.viewColumn, preview: tab.isPreview, preserveFocus: true };
      await executeCommand('vscode.diff', original, modified, tab.label, options);
      if (tab.group.tabs.includes(tab)) await vscode.window.tabGroups.close(tab, true);
    }
  }

  /** Puts `to` in each tab of `from`. Unsaved text goes along, through `carry`, before it is dropped from `from`. */
  private async move(from: vscode.Uri, to: vscode.Uri, carry: (text: string) => string): Promise<void> {
    const ownTabs = (): vscode.Tab[] => tabsOf(`${from}`).filter(({ input }) => input instanceof vscode.TabInputText);
    const source = documentOf(from);
    const target = await vscode.workspace.openTextDocument(to);
    if (source && isSgf(source) && !isSgf(target)) await vscode.languages.setTextDocumentLanguage(target, 'sgf');
    const hadOwnEdits = target.isDirty;

    /** Typing goes on meanwhile, so this ends only when it has caught up. */
    const carryUnsaved = async (tab: vscode.Tab | undefined): Promise<void> => {
      for (let version = 0; source?.isDirty && version !== source.version;) {
        version = source.version;
        const text = carry(source.getText());
        if (hadOwnEdits && text !== target.getText())
          throw new Error(`${nameOf(from)} has unsaved changes in two tabs. Revert one of them.`);
        await setText(target, text);
      }
      if (source?.isDirty && tab) await revert(source, tab);
    };

    const selections = new Map(source && editorsOf(source).map((editor) => [editor.viewColumn, editor.selection]));
    await carryUnsaved(ownTabs().at(0));
    if (source) announceMove(source, target);
    for (const { group, isPreview, isActive, isPinned } of ownTabs()) {
      const { viewColumn } = group;
      const selection = selections.get(viewColumn);
      // A preview comes from a click in a list, such as the Explorer, which keeps the focus.
      const preserveFocus = isPreview || !isActive || !group.isActive;
      const options = { viewColumn, preview: isPreview, preserveFocus, background: !isActive };
      // Without a selection, the editor goes back to where the user left it.
      await executeCommand('vscode.open', to, {
        ...options,
        selection: selection?.end.isEqual(new vscode.Position(0, 0)) ? undefined : selection,
      });
      if (isPinned && isActive && group.isActive) await executeCommand('workbench.action.pinEditor');
    }
    // A tab that a last keystroke has made dirty stays, and is reviewed again.
    await vscode.window.tabGroups.close(
      ownTabs().filter(() => !source?.isDirty),
      true,
    );
  }
}

import * as vscode from 'vscode';
import { type Activate, currentCursor, isSgf, registerCommand } from '../services';
import { editorsOf, placeCursor } from './editors';
import type { SavedState } from './messages';
import { BoardPanel } from './panel';

const VIEW_TYPE = 'sgf.board';

/** After a reload, VS Code has the tab before it gives us the panel. */
const hasBoardTab = (): boolean =>
  vscode.window.tabGroups.all.some(({ tabs }) =>
    tabs.some(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE)),
  );

export const activateBoard: Activate = (services) => {
  let panel: BoardPanel | undefined;
  const moved = new vscode.EventEmitter<void>();

  function adopt(tab: vscode.WebviewPanel): BoardPanel {
    panel?.tab.dispose();
    tab.onDidDispose(() => (panel = undefined));
    return (panel = new BoardPanel(services, tab, () => moved.fire()));
  }

  function open(document: vscode.TextDocument, toSide: boolean): void {
    const viewColumn = toSide ? vscode.ViewColumn.Beside : vscode.window.tabGroups.activeTabGroup.viewColumn;
    if (!panel) {
      // Undo shows the text for a moment, and the view must not start again after that.
      const options = { retainContextWhenHidden: true };
      adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Board', { viewColumn, preserveFocus: toSide }, options));
    } else if (!toSide || !panel.tab.visible) panel.tab.reveal(viewColumn, toSide);
    panel?.show(document);
  }

  for (const [name, toSide] of Object.entries({ 'sgf.showPreviewToSide': true, 'sgf.showPreview': false })) {
    registerCommand(services, name, async (uri?: unknown) => {
      const document =
        uri instanceof vscode.Uri ? await vscode.workspace.openTextDocument(uri) : currentCursor(services)?.document;
      if (document && isSgf(document)) open(document, toSide);
      else void vscode.window.showInformationMessage('Open an SGF file first.');
    });
  }

  /** Once for each document, so that a board that the user has closed stays closed. */
  const offered = new WeakSet<vscode.TextDocument>();
  function openByItself(editor: vscode.TextEditor | undefined): void {
    // The sides of a diff have no column.
    if (!editor?.viewColumn || !isSgf(editor.document) || offered.has(editor.document)) return;
    if (!vscode.workspace.getConfiguration('sgf.board', editor.document).get('autoOpen')) return;
    offered.add(editor.document);
    if (panel || !hasBoardTab()) open(editor.document, true);
  }

  services.board = {
    activeCursor: () => (panel?.tab.active ? panel.cursor : undefined),
    onDidMove: moved.event,
    moveTo(cursor) {
      if (!panel?.moveTo(cursor)) for (const editor of editorsOf(cursor.document)) placeCursor(editor, cursor.offset);
    },
  };
  services.context.subscriptions.push(
    vscode.window.onDidChangeActiveTextEditor(openByItself),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      async deserializeWebviewPanel(tab, state: SavedState | undefined) {
        const restored = adopt(tab);
        const document = vscode.window.activeTextEditor?.document;
        if (document && isSgf(document)) restored.show(document);
        else if (state) await restored.restore(state);
      },
    }),
  );
  openByItself(vscode.window.activeTextEditor);
};

import * as vscode from 'vscode';
import type { NodeAddress } from '../../../server/src/core/host';
import { type Activate, type Cursor, currentCursor, isSgf, nameOf, registerCommand } from '../services';
import { cursorIn, editorsOf, placeCursor } from '../editors';
import { lockGroupOf } from './group-lock';
import { BoardPanel } from './panel';
import { type SavedCursor, toSaved } from './saved-cursor';

const VIEW_TYPE = 'sgf.board';
/** We store the board's cursor ourselves: a browser stores the editor's only every few seconds, so a reload may lose it. */
const CURSOR_KEY = 'board.place';

/** After a reload, VS Code gives us the panel only when its tab comes into view. */
const boardTab = (): vscode.Tab | undefined =>
  vscode.window.tabGroups.all
    .flatMap(({ tabs }) => tabs)
    .find(({ input }) => input instanceof vscode.TabInputWebview && input.viewType.endsWith(VIEW_TYPE));

export const activateBoard: Activate = (services) => {
  let panel: BoardPanel | undefined;
  const moved = new vscode.EventEmitter<void>();
  const { workspaceState, subscriptions } = services.context;

  const remember = (cursor: Cursor | undefined): void =>
    void workspaceState.update(CURSOR_KEY, cursor && toSaved(cursor));
  function rememberForHiddenBoard(editor: vscode.TextEditor | undefined): void {
    if (editor && isSgf(editor.document) && boardTab()?.isActive === false)
      remember({ document: editor.document, offset: cursorIn(editor) });
  }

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
      const unrestored = boardTab();
      adopt(vscode.window.createWebviewPanel(VIEW_TYPE, 'Board', { viewColumn, preserveFocus: toSide }, options));
      if (unrestored) void vscode.window.tabGroups.close(unrestored, true);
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
  function welcome(editor: vscode.TextEditor | undefined): void {
    // The sides of a diff have no column.
    if (!editor?.viewColumn || !isSgf(editor.document)) return;
    const { document } = editor;
    if (offered.has(document) || !vscode.workspace.getConfiguration('sgf.board', document).get('autoOpen')) return;
    offered.add(document);
    if (panel || !boardTab()) open(document, true);
  }

  /** The text takes the place of the last one that is in view, as a preview. The focus stays where it is. */
  async function openGame(uri: vscode.Uri, address: NodeAddress): Promise<void> {
    const document = await (services.openRecord ?? vscode.workspace.openTextDocument)(uri);
    if (!isSgf(document)) throw new Error(`${nameOf(uri)} does not open as SGF.`);
    const texts = vscode.window.visibleTextEditors.filter((editor) => editor.viewColumn && isSgf(editor.document));
    const viewColumn = (texts.find((editor) => editor.document === document) ?? texts.at(0))?.viewColumn;
    // A board without its text in view stays so.
    if (viewColumn || !panel?.tab.visible)
      await vscode.window.showTextDocument(document, { viewColumn, preview: true, preserveFocus: true });
    open(document, true);
    await panel?.goTo(document, address);
  }

  services.board = {
    openGame,
    activeCursor: () => (panel?.tab.active ? panel.cursor : undefined),
    onDidMove: moved.event,
    moveTo(cursor) {
      if (!panel?.moveTo(cursor)) for (const editor of editorsOf(cursor.document)) placeCursor(editor, cursor.offset);
    },
  };
  subscriptions.push(
    moved.event(() => remember(panel?.cursor)),
    vscode.window.onDidChangeTextEditorSelection(({ textEditor }) => rememberForHiddenBoard(textEditor)),
    vscode.window.onDidChangeActiveTextEditor(rememberForHiddenBoard),
    vscode.window.onDidChangeActiveTextEditor(welcome),
    lockGroupOf(boardTab),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      async deserializeWebviewPanel(tab) {
        const restored = adopt(tab);
        const saved = workspaceState.get<SavedCursor>(CURSOR_KEY);
        const document = vscode.window.activeTextEditor?.document;
        if (document && isSgf(document) && document.uri.toString() !== saved?.uri) restored.show(document);
        else if (saved) await restored.restore(saved);
      },
    }),
  );
  welcome(vscode.window.activeTextEditor);
};

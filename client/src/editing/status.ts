import * as vscode from 'vscode';
import type { MoveStatus } from '../../../server/src/core/host';
import { latestOnly } from '../latest';
import { currentCursor, type Services } from '../services';
import { moveStatusAt } from './move-status';

function describe({ game, gameCount, moveNumber, lastMoveNumber, onMainLine }: MoveStatus): string {
  const move = `Move ${moveNumber} of ${lastMoveNumber}${onMainLine ? '' : ' (variation)'}`;
  return gameCount > 1 ? `Game ${game} of ${gameCount}, ${move}` : move;
}

/** Keeps a status-bar item on the game and move of the cursor or the board. */
export function showStatus(services: Services): void {
  const item = vscode.window.createStatusBarItem('sgf.move', vscode.StatusBarAlignment.Right, 101);
  item.name = 'SGF Game and Move';
  item.command = 'sgf.goToMove';

  // One request at a time, so that a held arrow key builds no backlog.
  const refresh = latestOnly<unknown>(async () => {
    const cursor = currentCursor(services);
    // If the text changes meanwhile the request fails, and that change causes the next refresh.
    const here = cursor && (await moveStatusAt(services, cursor));
    if (!here) return item.hide();
    item.text = describe(here);
    item.tooltip = `${here.title}\nGo to Move…`;
    item.show();
  });

  const { window, workspace } = vscode;
  const events: (vscode.Event<unknown> | undefined)[] = [
    window.onDidChangeActiveTextEditor,
    window.onDidChangeTextEditorSelection,
    window.tabGroups.onDidChangeTabs,
    window.tabGroups.onDidChangeTabGroups,
    workspace.onDidChangeTextDocument,
    workspace.onDidOpenTextDocument,
    services.server.onDidStart,
    services.board?.onDidMove,
  ];
  // Wait a turn, so that the language client has first told the server of the change.
  const refreshSoon = (): unknown => setTimeout(refresh);
  services.context.subscriptions.push(item, ...events.flatMap((event) => event?.(refreshSoon) ?? []));
}

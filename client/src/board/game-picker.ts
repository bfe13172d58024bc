import * as vscode from 'vscode';
import type { GameEntry } from '../../../server/src/core/host';
import { plain } from '../services';

/** A longer title fills its row, so the rest goes under it. */
const LONG_TITLE = 50;

/** A searchable list of the games of a collection. Gives the index of the chosen one. */
export async function pickGame(entries: Promise<GameEntry[] | null>, current: number): Promise<number | undefined> {
  const picker = vscode.window.createQuickPick<vscode.QuickPickItem & { index: number }>();
  picker.placeholder = 'Search by number, player, event, date or result';
  picker.matchOnDescription = picker.matchOnDetail = picker.busy = true;
  const chosen = new Promise<number | undefined>((resolve) => {
    picker.onDidAccept(() => picker.selectedItems.length > 0 && resolve(picker.selectedItems[0].index));
    picker.onDidHide(() => resolve(undefined));
  });
  picker.show();
  try {
    picker.items = ((await entries) ?? []).map(({ title, detail }, index) => ({
      label: `${index + 1}. ${plain(title)}`,
      [title.length > LONG_TITLE ? 'detail' : 'description']: plain(detail),
      index,
    }));
    if (picker.value === '') picker.activeItems = picker.items.slice(current, current + 1);
    picker.busy = false;
    return await chosen;
  } finally {
    picker.dispose();
  }
}

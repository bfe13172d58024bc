import * as vscode from 'vscode';
import { FindMoveRequest } from '../../../server/src/protocol/editing';
import { currentCursor, paramsOf, type Services } from '../services';
import { moveStatusAt } from './move-status';

export async function goToMove(services: Services): Promise<void> {
  const cursor = currentCursor(services);
  const here = cursor && (await moveStatusAt(services, cursor));
  if (!cursor || !here) {
    void vscode.window.showInformationMessage('There is no game here. Open an SGF file that has one.');
    return;
  }
  const client = await services.server.client();
  const find = async (text: string): Promise<vscode.Position | undefined> => {
    if (!/^\s*\d+\s*$/.test(text)) return undefined;
    const found = await client.sendRequest(FindMoveRequest, { ...paramsOf(cursor), moveNumber: Number(text) });
    return client.protocol2CodeConverter.asPosition(found);
  };
  const line = here.onMainLine ? 'the main line' : 'this variation';
  const typed = await vscode.window.showInputBox({
    title: 'Go to Move',
    prompt: `A move of ${line}, from 0 to ${here.lastMoveNumber}`,
    value: String(here.moveNumber),
    validateInput: async (text) =>
      text === '' || (await find(text))
        ? undefined
        : `Enter the number of a move of ${line}, which ends at ${here.lastMoveNumber}.`,
  });
  const position = await find(typed ?? '');
  const { document } = cursor;
  if (position) services.board?.moveTo({ document, offset: document.offsetAt(position) });
}

import * as vscode from 'vscode';
import type { Services } from '../services';
import { Following } from './following';
import { games } from './state';

const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;

/** Keeps the board and the cursor at the latest move of each game. */
export function followGames(services: Services): vscode.Disposable {
  const following = new Following();
  return vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (textEditor === vscode.window.activeTextEditor && (kind === Keyboard || kind === Mouse))
        following.userIsIn(textEditor.document.uri.toString());
    }),
    vscode.window.onDidChangeActiveTextEditor(() => following.userIsIn(undefined)),
    games.onDidChange((state) => {
      const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === state.uri);
      if (following.follows(state) && document?.version === state.version)
        services.board?.moveTo({ document, offset: state.offset });
    }),
  );
}

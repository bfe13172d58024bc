import * as vscode from 'vscode';
import type { Services } from '../services';
import { onDidChangePlayState } from './state';

const { Keyboard, Mouse } = vscode.TextEditorSelectionChangeKind;

/** Keeps the board and the cursor at the latest move, but never takes the cursor from a user who is at work in the text. */
export function followGames(services: Services): vscode.Disposable {
  let inUse: vscode.TextDocument | undefined;
  const playing = new Set<string>();
  return vscode.Disposable.from(
    vscode.window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
      if (textEditor === vscode.window.activeTextEditor && (kind === Keyboard || kind === Mouse))
        inUse = textEditor.document;
    }),
    vscode.window.onDidChangeActiveTextEditor(() => (inUse = undefined)),
    onDidChangePlayState(({ uri, version, offset, ended }) => {
      if (!playing.has(uri)) inUse = undefined;
      if (ended) playing.delete(uri);
      else playing.add(uri);
      const document = vscode.workspace.textDocuments.find((open) => open.uri.toString() === uri);
      if (document?.version === version && document !== inUse) services.board?.moveTo({ document, offset });
    }),
  );
}

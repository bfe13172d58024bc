import * as vscode from 'vscode';
import type { BoardView } from '../../../server/src/core/host';

/** An editor without the focus hides its cursor, so while the board has the focus, its node is marked in the text. */
export class NodeMarker implements vscode.Disposable {
  private readonly style = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor('sgf.currentNodeBackground'),
  });

  mark(document: vscode.TextDocument, { start, end }: BoardView['span']): void {
    const range = new vscode.Range(document.positionAt(start), document.positionAt(end));
    for (const editor of vscode.window.visibleTextEditors)
      editor.setDecorations(this.style, editor.document === document ? [range] : []);
  }

  clear(): void {
    for (const editor of vscode.window.visibleTextEditors) editor.setDecorations(this.style, []);
  }

  dispose(): void {
    this.style.dispose();
  }
}

import * as vscode from 'vscode';
import {
  type BoardSize,
  GO,
  handicapPoints,
  makeDate,
  newGameText,
  readBoardSize,
  readReal,
  usualKomi,
} from '../../../server/src/facade/new-game';
import { setUndoFloor } from '../charset/undo-floor';
import { documentOf } from '../documents';
import { columnOfTextBeside, placeCursor } from '../editors';

// Each question gives nothing if the user cancels it.

const title = 'New Game';

async function askBoard(): Promise<BoardSize | 'chess' | undefined> {
  const other = 'Another size…';
  const picked = await vscode.window.showQuickPick(['19x19', '13x13', '9x9', other, 'Chess'], {
    title,
    placeHolder: 'Board size',
  });
  if (picked === 'Chess') return 'chess';
  const typed =
    picked !== other
      ? picked
      : await vscode.window.showInputBox({
          title,
          prompt: 'Board size, such as 15 or 9x13',
          validateInput: (text) => (readBoardSize(text, GO) === 'invalid' ? 'A side has 1 to 52 lines.' : undefined),
        });
  const size = readBoardSize(typed ?? '', GO);
  return size === 'invalid' ? undefined : size;
}

async function askHandicap(size: BoardSize): Promise<number | undefined> {
  const possible = [2, 3, 4, 5, 6, 7, 8, 9].filter((stones) => handicapPoints(size, stones));
  if (possible.length === 0) return 0;
  const items = [0, ...possible].map((stones) => ({
    stones,
    label: stones === 0 ? 'No handicap' : `${stones} stones`,
  }));
  return (await vscode.window.showQuickPick(items, { title, placeHolder: 'Handicap' }))?.stones;
}

async function askKomi(handicap: number): Promise<number | undefined> {
  const typed = await vscode.window.showInputBox({
    title,
    prompt: 'Komi: the points that White gets',
    value: String(usualKomi(handicap)),
    validateInput: (text) => (readReal(text) === undefined ? 'Enter a number such as 6.5.' : undefined),
  });
  return readReal(typed ?? '');
}

async function askGame(): Promise<Parameters<typeof newGameText>[0] | undefined> {
  const size = await askBoard();
  if (!size) return undefined;
  if (size === 'chess') return { game: 'chess' };
  const handicap = await askHandicap(size);
  if (handicap === undefined) return undefined;
  const komi = await askKomi(handicap);
  return komi === undefined ? undefined : { size, handicap, komi };
}

/** Named by the date, which is then the name that its first save proposes. */
async function openUntitled(date: string): Promise<vscode.TextEditor> {
  let uri = vscode.Uri.parse(`untitled:game-${date}.sgf`);
  for (let number = 2; documentOf(uri); number++) uri = uri.with({ path: `game-${date}-${number}.sgf` });
  // Not on top of the board.
  const viewColumn = vscode.window.activeTextEditor ? undefined : columnOfTextBeside();
  // `openTextDocument` would take the name for a path, and save there without asking.
  await vscode.commands.executeCommand('vscode.open', uri, viewColumn);
  return vscode.window.showTextDocument(uri, { viewColumn });
}

export async function newGame(): Promise<void> {
  const game = await askGame();
  if (!game) return;
  const date = makeDate(new Date());
  const editor = await openUntitled(date);
  const { document } = editor;
  await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), newGameText({ ...game, date })));
  setUndoFloor(document, '');
  placeCursor(editor, document.getText().lastIndexOf(']') + 1);
  await vscode.commands.executeCommand('sgf.showPreviewToSide', document.uri);
}

import * as vscode from 'vscode';
import type { BoardSize } from '../../../server/src/core';
import {
  GO,
  handicapPoints,
  makeDate,
  newGameText,
  readBoardSize,
  readReal,
  usualKomi,
} from '../../../server/src/core/host';
import { columnOfTextBeside } from '../editors';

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

export async function newGame(): Promise<void> {
  const game = await askGame();
  if (!game) return;
  // VS Code proposes a text's first line as the name of its file, unless that line has no letter.
  const content = newGameText({ ...game, date: makeDate(new Date()) }).replace('(;', '(;\n');
  // The root says UTF-8, whatever the user's default for new files is.
  const document = await vscode.workspace.openTextDocument({ language: 'sgf', content, encoding: 'utf8' });
  const beforeLastParen = document.positionAt(document.getText().lastIndexOf(']') + 1);
  await vscode.window.showTextDocument(document, {
    selection: new vscode.Range(beforeLastParen, beforeLastParen),
    // Not on top of the board.
    viewColumn: vscode.window.activeTextEditor ? undefined : columnOfTextBeside(),
  });
  await vscode.commands.executeCommand('sgf.showPreviewToSide', document.uri);
}

import * as vscode from 'vscode';
import type { View } from '../../../server/src/core';
import { type DiagramFormat, type DrawnDiagram, RANGE_FORM, readRange } from '../../../server/src/core/host';
import { plain } from '../services';

export interface Choice {
  format: DiagramFormat;
  view: View;
}

/** Throws, with a message for the user, if the view cannot be drawn. */
export type Draw = (choice: Choice) => Promise<DrawnDiagram>;

interface Item extends vscode.QuickPickItem {
  format?: DiagramFormat;
  /** For an option: what it changes in the view. */
  change?: () => View | undefined | Promise<View | undefined>;
}

const FORMATS: Item[] = [
  { format: 'svg', label: '$(file-code) SVG', description: 'a picture that is sharp at any size' },
  { format: 'png', label: '$(file-media) PNG', description: 'a picture for chats and slides' },
  { format: 'sensei', label: "$(file-text) Sensei's Library text", description: 'for the wiki and Go forums' },
];

/** Asks for the text of an option, and accepts only what can be drawn. */
async function askFor(
  box: vscode.InputBoxOptions,
  read: (text: string) => View,
  draw: Draw,
): Promise<View | undefined> {
  const validateInput = async (text: string): Promise<string | undefined> => {
    try {
      return void (await draw({ format: 'svg', view: read(text.trim()) }));
    } catch (error) {
      return plain((error as Error).message);
    }
  };
  const text = await vscode.window.showInputBox({ ...box, validateInput });
  return text === undefined ? undefined : read(text.trim());
}

function rangeOption(text: string): View {
  const range = readRange(text);
  if (text !== '' && !range) throw new Error(`Expected ${RANGE_FORM}.`);
  return { range };
}

function optionItems(view: View, { moves, suggestedRange, game, coordinates }: DrawnDiagram, draw: Draw): Item[] {
  const rangeBox = {
    title: 'Move Numbers',
    prompt: `Give ${RANGE_FORM}, or nothing for the position alone.`,
    value: view.range ? moves : suggestedRange,
  };
  const cropBox = {
    title: 'Crop',
    prompt: 'Give auto (around the play), none (the whole board) or two corners such as A19:K10.',
    value: view.crop ?? 'auto',
  };
  const numbers: Item = {
    label: '$(list-ordered) Move numbers…',
    description: view.range ? moves : 'none',
    change: () => askFor(rangeBox, rangeOption, draw),
  };
  return [
    { label: 'Options', kind: vscode.QuickPickItemKind.Separator },
    ...(game === 'go' ? [numbers] : []),
    {
      label: '$(screen-full) Crop…',
      description: view.crop ?? 'by VW, or around a problem',
      change: () => askFor(cropBox, (text) => ({ crop: text || undefined }), draw),
    },
    {
      label: '$(color-mode) Style',
      description: view.style === 'print' ? 'black and white' : 'wood',
      change: () => ({ style: view.style === 'print' ? 'wood' : 'print' }),
    },
    {
      label: '$(table) Coordinates',
      description: coordinates ? 'on' : 'off',
      change: () => ({ coordinates: !coordinates }),
    },
  ];
}

/** One list: picking a format finishes, and picking an option changes it and comes back. */
export async function pickDiagram(title: string, view: View, draw: Draw): Promise<Choice | undefined> {
  for (;;) {
    const drawn = await draw({ format: 'svg', view });
    const formats = FORMATS.filter(({ format }) => drawn.game === 'go' || format !== 'sensei');
    const item = await vscode.window.showQuickPick([...formats, ...optionItems(view, drawn, draw)], {
      title: `${title}: ${view.range ? 'Moves' : 'Move'} ${drawn.moves}`,
      placeHolder: 'Pick a format, or change an option first',
    });
    if (!item) return undefined;
    if (item.format) return { format: item.format, view };
    view = { ...view, ...(await item.change?.()) };
  }
}

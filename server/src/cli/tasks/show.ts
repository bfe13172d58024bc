import type { Position, View } from '../../core';
import {
  compose,
  describedBoard,
  gameNumbered,
  renderSensei,
  renderSvg,
  sceneOf,
  select,
  type Selection,
} from '../../core/host';
import type { Input } from '../inputs';
import { jsonLine, printable } from '../terminal';

export interface ShowSettings extends View {
  format: 'ascii' | 'svg' | 'json' | 'sensei';
  game?: number;
}

function draw(file: string, selection: Selection, view: ShowSettings): string {
  if (view.format === 'json') {
    const { width, height, rows, moveNumber, toPlay, captures, comment } = sceneOf(selection);
    const position: Position = { width, height, rows, moveNumber, toPlay, captures, comment };
    return jsonLine({ file, ...position });
  }
  if (view.format === 'sensei') return renderSensei(selection, view);
  if (view.format === 'ascii') return printable(describedBoard(selection, view));
  const { scene, options } = compose(selection, view);
  return `${renderSvg(scene, options)}\n`;
}

export function showTask({ path, text }: Input, settings: ShowSettings): { drawn: string; isBroken: boolean } {
  const record = gameNumbered(text, settings.game);
  return { drawn: draw(path, select(record, settings), settings), isBroken: record.isBroken };
}

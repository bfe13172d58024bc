import { renderAscii } from '../core/diagram/ascii';
import { compose, gameNumbered, sceneOf, select, type Selection } from '../core/diagram/compose';
import { renderSensei } from '../core/diagram/sensei';
import { renderSvg } from '../core/diagram/svg';
import type { View } from '../core/diagram/view';
import { colorName } from '../core/games/game';
import { moveOf } from '../core/record/moves';
import type { Position } from '../core/record/position';
import { summaryOf, titleOf } from '../core/record/summary';
import { breaksGame } from '../core/syntax/fault';
import { findFiles, forEachInput, type ReadOptions } from './files';
import { jsonLine, noteBestReading, print, printable } from './terminal';

interface ShowOptions extends ReadOptions, View {
  format: 'ascii' | 'svg' | 'json' | 'sensei';
  game?: number;
}

function statusOf({ kifu, game, last, beforeRootMove }: Selection, { moveNumber, toPlay, captures }: Position): string {
  const played = beforeRootMove ? undefined : moveOf(kifu, last);
  const move = played && played.move >= 0 ? `: ${colorName(played.color)} ${game.moveName(played.move)}` : '';
  return `Move ${moveNumber}${move}. ${colorName(toPlay)} to play. Captures: Black ${captures.B}, White ${captures.W}.`;
}

function describedBoard(selection: Selection, view: ShowOptions): string {
  const { scene, options, figure } = compose(selection, view);
  const summary = summaryOf(selection.kifu);
  const isNamed = summary.black || summary.white || summary.name || summary.event;
  const title = [isNamed && titleOf(summary, 0), summary.date, summary.result].filter(Boolean).join(', ');
  const board = renderAscii(scene, options).trimEnd();
  const parts = [title, board, figure ? '' : statusOf(selection, scene), scene.comment.trim()];
  return printable(`${parts.filter(Boolean).join('\n')}\n`);
}

function draw(file: string, selection: Selection, view: ShowOptions): string {
  if (view.format === 'json') {
    const { width, height, rows, moveNumber, toPlay, captures, comment } = sceneOf(selection);
    const position: Position = { width, height, rows, moveNumber, toPlay, captures, comment };
    return jsonLine({ file, ...position });
  }
  if (view.format === 'sensei') return renderSensei(selection, view);
  if (view.format === 'ascii') return describedBoard(selection, view);
  const { scene, options } = compose(selection, view);
  return `${renderSvg(scene, options)}\n`;
}

export function show(paths: string[], options: ShowOptions): Promise<void> {
  const files = findFiles(paths);
  const needsHeadings = files.length > 1 && (options.format === 'ascii' || options.format === 'sensei');
  let gap = '';
  return forEachInput(files, options, async ({ path, text }) => {
    const kifu = gameNumbered(text, options.game);
    const drawn = draw(path, select(kifu, options), options);
    await print(needsHeadings ? `${gap}${printable(path)}:\n${drawn}` : drawn);
    gap = '\n';
    if (kifu.tree.faults.some(breaksGame)) noteBestReading(path);
  });
}

import { type Command, InvalidArgumentError, Option } from 'commander';
import { STYLES } from '../core/diagram/options';
import { type MoveRange, RANGE_FORM, readRange, type View, WIDTH_LIMITS } from '../core/diagram/view';
import { renderAscii } from '../core/diagram/ascii';
import { compose, gameNumbered, sceneOf, select, type Selection } from '../core/diagram/compose';
import { renderSensei } from '../core/diagram/sensei';
import { renderSvg } from '../core/diagram/svg';
import { colorName } from '../core/games/game';
import { moveOf } from '../core/record/moves';
import type { Position } from '../core/record/position';
import { summaryOf, titleOf } from '../core/record/summary';
import { breaksGame } from '../core/syntax/fault';
import { findInputs, forEachInput, type ReadOptions } from './inputs';
import { encodingOption, wholeNumber } from './options';
import { jsonLine, noteBestReading, print, printable, stopWhenOutputCloses } from './terminal';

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

function show(paths: string[], options: ShowOptions): Promise<void> {
  stopWhenOutputCloses();
  const files = findInputs(paths);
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

function moveRange(text: string): MoveRange {
  const range = readRange(text);
  if (!range) throw new InvalidArgumentError(`Expected ${RANGE_FORM}.`);
  return range;
}

function pixels(text: string): number {
  const width = wholeNumber(WIDTH_LIMITS.least)(text);
  if (width > WIDTH_LIMITS.most) throw new InvalidArgumentError(`Expected at most ${WIDTH_LIMITS.most}.`);
  return width;
}

export const declareShow = (program: Command): Command =>
  program
    .command('show')
    .description('draw a position or a numbered figure; by default the end of the first game')
    .argument('<path...>')
    .addOption(
      new Option('--format <format>', 'how to draw').choices(['ascii', 'svg', 'json', 'sensei']).default('ascii'),
    )
    .option('--game <n>', 'which game of a collection, from 1', wholeNumber(1))
    .option('--move <n>', 'the position after this move; 0 is the start', wholeNumber(0))
    .addOption(
      new Option('--range <from-to>', 'number these moves: 1-50, 51- or all').argParser(moveRange).conflicts('move'),
    )
    .addOption(
      new Option('--figure <n>', 'number the moves of this figure, as FG divides the game')
        .argParser(wholeNumber(1))
        .conflicts(['move', 'range']),
    )
    .option('--crop <crop>', 'auto (around the play), none (ignore VW), or two corners such as A19:K10')
    .addOption(
      new Option('--style <style>', 'the look of an SVG; print is black and white').choices(STYLES).default('wood'),
    )
    .option('--width <pixels>', 'the width of an SVG', pixels)
    .option('--coordinates', 'show coordinates even where FG turns them off')
    .option('--no-coordinates', 'leave the coordinates out')
    .addOption(encodingOption())
    .action(show);

import { colorName } from '../games/game-type';
import { moveOf } from '../record/moves';
import type { Position } from '../record/position';
import { summaryOf, titleOf } from '../record/summary';
import { renderAscii } from './ascii';
import { compose, type Selection } from './compose';
import type { View } from './view';

function statusOf(
  { record, gameType, last, beforeRootMove }: Selection,
  { moveNumber, toPlay, captures }: Position,
): string {
  const played = beforeRootMove ? undefined : moveOf(record, last);
  const move = played && played.move >= 0 ? `: ${colorName(played.color)} ${gameType.moveName(played.move)}` : '';
  return `Move ${moveNumber}${move}. ${colorName(toPlay)} to play. Captures: Black ${captures.B}, White ${captures.W}.`;
}

/** The board as text, with the game's title above it, and the move and its comment below. */
export function describedBoard(selection: Selection, view: View): string {
  const { scene, options, figure } = compose(selection, view);
  const summary = summaryOf(selection.record);
  const isNamed = summary.black || summary.white || summary.name || summary.event;
  const title = [isNamed && titleOf(summary, 0), summary.date, summary.result].filter(Boolean).join(', ');
  const board = renderAscii(scene, options).trimEnd();
  const parts = [title, board, figure ? '' : statusOf(selection, scene), scene.comment.trim()];
  return `${parts.filter(Boolean).join('\n')}\n`;
}

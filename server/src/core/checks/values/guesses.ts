import { type GameType, OFF_BOARD } from '../../games/game-type';
import { MAX_SIDE, pointAt } from '../../games/point';
import { readTimeLimit } from '../../properties/info/time';
import { readColor } from '../../properties/scalars';
import type { Definition } from '../../properties/table';
import type { GameRecord } from '../../record/game-record';
import { moveOf } from '../../record/moves';
import { ROOT } from '../../syntax/tree';

const offBoardMoves = new WeakMap<GameRecord, Set<string>>();

/** With several different moves off the board, it is the size that is wrong. */
function hasWrongSize(record: GameRecord): boolean {
  let raws = offBoardMoves.get(record);
  if (!raws) {
    offBoardMoves.set(record, (raws = new Set()));
    for (let node = ROOT; node < record.tree.nodeCount; node++) {
      const played = moveOf(record, node);
      if (played?.move === OFF_BOARD) raws.add(record.tree.raw(played.value));
    }
  }
  return raws.size > 1;
}

function guessPlace(record: GameRecord, gameType: GameType, isMove: boolean, raw: string): string | undefined {
  const letters = raw.replace(/[^A-Za-z]/g, '');
  // `PD` is `pd` in capitals, but `Pd` is rather a point of a larger board.
  const spellings = /[a-z]/.test(letters) ? [letters] : [letters, letters.toLowerCase()];
  const point = spellings.find((text) => gameType.readPoint(text, 0, text.length) >= 0);
  if (point !== undefined || !isMove) return point;
  // Some programs write a pass as the point just past the corner. Any other may be a real move on a board of the wrong size.
  const { columns, rows } = gameType.size;
  const pastCorner = Math.max(columns, rows) < MAX_SIDE && gameType.makePoint(pointAt(columns, rows));
  return (raw === pastCorner && !hasWrongSize(record)) || /^(?:tt|zz|``|\.\.|--|-1)$/.test(raw) ? '' : undefined;
}

/** What a value with no reading may have meant, in its standard form. */
export function guessValue(record: GameRecord, { id, type }: Definition, raw: string): string | undefined {
  const { gameType } = record;
  // `MN[306 moves]` is a note on the length of the game. As a number it would renumber every move.
  if (id === 'MN') return undefined;
  if (id === 'FG') return /^\d+$/.test(raw) ? `${raw}:` : `0:${raw}`;
  if (id === 'BL' || id === 'WL') return readTimeLimit(raw.slice(0, 100))?.respelling;
  switch (type) {
    case 'none':
      return '';
    case 'double':
      return Number(raw) > 2 ? '2' : undefined;
    case 'color':
      return readColor(raw.trim().split(/\s/)[0]);
    case 'number':
    case 'real':
      return /^\s*(-?\d{1,9})\s[^\d]*$/.exec(raw)?.[1];
    case 'point':
    case 'stone':
    case 'move':
      return gameType?.id === 'go' ? guessPlace(record, gameType, type === 'move', raw) : undefined;
    default:
      return undefined;
  }
}

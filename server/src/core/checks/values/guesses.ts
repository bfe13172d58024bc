import { type Game, OFF_BOARD } from '../../games/game';
import { MAX_SIDE, pointAt } from '../../games/point';
import { readTimeLimit } from '../../properties/info/time';
import type { Kifu } from '../../properties/kifu';
import { readColor } from '../../properties/scalars';
import type { Definition } from '../../properties/table';
import { moveOf } from '../../record/moves';
import { ROOT } from '../../syntax/tree';

const offBoardMoves = new WeakMap<Kifu, Set<string>>();

/** With several different moves off the board, it is the size that is wrong. */
function hasWrongSize(kifu: Kifu): boolean {
  let raws = offBoardMoves.get(kifu);
  if (!raws) {
    offBoardMoves.set(kifu, (raws = new Set()));
    for (let node = ROOT; node < kifu.tree.nodeCount; node++) {
      const played = moveOf(kifu, node);
      if (played?.move === OFF_BOARD) raws.add(kifu.tree.raw(played.value));
    }
  }
  return raws.size > 1;
}

function guessPlace(kifu: Kifu, game: Game, isMove: boolean, raw: string): string | undefined {
  const letters = raw.replace(/[^A-Za-z]/g, '');
  // `PD` is `pd` in capitals, but `Pd` is rather a point of a larger board.
  const spellings = /[a-z]/.test(letters) ? [letters] : [letters, letters.toLowerCase()];
  const point = spellings.find((text) => game.readPoint(text, 0, text.length) >= 0);
  if (point !== undefined || !isMove) return point;
  // Some programs write a pass as the point just past the corner. Any other may be a real move on a board of the wrong size.
  const { columns, rows } = game.size;
  const pastCorner = Math.max(columns, rows) < MAX_SIDE && game.makePoint(pointAt(columns, rows));
  return (raw === pastCorner && !hasWrongSize(kifu)) || /^(?:tt|zz|``|\.\.|--|-1)$/.test(raw) ? '' : undefined;
}

/** What a value with no reading may have meant, in its standard form. */
export function guessValue(kifu: Kifu, { id, type }: Definition, raw: string): string | undefined {
  const { game } = kifu;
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
      return game?.id === 'go' ? guessPlace(kifu, game, type === 'move', raw) : undefined;
    default:
      return undefined;
  }
}

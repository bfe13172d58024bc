import { type Game, OFF_BOARD } from '../games/game';
import { readTimeLimit } from '../properties/info/time';
import type { Kifu } from '../properties/kifu';
import { readColor } from '../properties/scalars';
import type { Definition } from '../properties/table';

function guessPlace(game: Game, isMove: boolean, raw: string): string | undefined {
  const letters = raw.replace(/[^A-Za-z]/g, '');
  const point = [letters, letters.toLowerCase()].find((text) => game.readPoint(text, 0, text.length) >= 0);
  if (point !== undefined || !isMove) return point;
  // Some programs write a pass as a point past the corner.
  const isPastCorner = raw[0] === raw[1] && game.readPoint(raw, 0, raw.length) === OFF_BOARD;
  return isPastCorner || /^(?:``|\.\.|--|-1)$/.test(raw) ? '' : undefined;
}

/** What a value with no reading may have meant, in its standard form. */
export function guessValue({ game }: Kifu, { id, type }: Definition, raw: string): string | undefined {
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
      return game?.id === 'go' ? guessPlace(game, type === 'move', raw) : undefined;
    default:
      return undefined;
  }
}

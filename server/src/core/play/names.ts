import type { Color } from '../games/game-type';
import { ID } from '../properties/lookup';
import { moveOf } from '../record/moves';
import type { Edit } from '../syntax/edit';
import { ROOT } from '../syntax/tree';
import { infoOf, setInfo } from './game-info';
import type { Computer, Players } from './roles';
import type { Turn } from './turn';

const COLORS = ['B', 'W'] as const;

function nameOf(color: Color, players: Players, computer: Computer): string {
  if (players[color] === 'human') return 'Human';
  const engine = computer.nameOf?.(color);
  return engine ? `Computer (${engine})` : 'Computer';
}

/** Writes PB and PW where they are missing. A record that has moves already is left alone: others may have played them. */
export function recordNames(turn: Turn, players: Players, computer: Computer): Edit[] {
  const { record, moves } = turn;
  if (moves.length > 0 || record.tree.pathTo(record.tree.lineEnd(ROOT)).some((node) => moveOf(record, node))) return [];
  return COLORS.filter((color) => infoOf(turn, ID[`P${color}`]) === '').flatMap((color) =>
    setInfo(turn, `P${color}`, nameOf(color, players, computer)),
  );
}

/** Who plays, if `recordNames` wrote both names. */
export function playersByName(turn: Turn): Players | undefined {
  const [B, W] = COLORS.map((color) => {
    const name = infoOf(turn, ID[`P${color}`]);
    return name === 'Human' ? 'human' : /^Computer(?: \(.*\))?$/.test(name) ? 'computer' : undefined;
  });
  return B && W ? { B, W } : undefined;
}

import { colorName, PASS } from '../games/game-type';
import { groupAt, neighboursOf } from '../games/go/groups';
import type { Point } from '../games/point';
import type { Turn } from './turn';

/** The groups of the side to move that touch the point and have one liberty, each by a stone and its size. */
function groupsInAtari({ gameType, board, color }: Turn, point: Point): [Point, number][] {
  const own = color === 'B' ? 'X' : 'O';
  const groups: Set<Point>[] = [];
  const inAtari: [Point, number][] = [];
  for (const start of neighboursOf(point, gameType.size)) {
    if (board.pieceAt(start) !== own || groups.some((group) => group.has(start))) continue;
    const { stones, liberties } = groupAt(board, gameType.size, start);
    groups.push(stones);
    if (liberties.size === 1) inAtari.push([start, stones.size]);
  }
  return inAtari;
}

/** What the side to move should be told of the last move; often nothing. */
export function newsOf(turn: Turn): string {
  const { gameType, board, color, moves } = turn;
  if (board.marks().check?.length) return `${colorName(color)} is in check.`;
  const last = moves.at(-1);
  if (!last || last.move < 0 || gameType.id !== 'go') return '';
  if (last.move === PASS) return `${colorName(last.color)} passes.`;
  const groups = groupsInAtari(turn, last.move).map(
    ([stone, size]) => `${size === 1 ? 'the stone' : `${size} stones`} at ${gameType.pointName(stone)}`,
  );
  return groups.length === 0 ? '' : `${colorName(color)} is in atari: ${groups.join(', and ')}.`;
}

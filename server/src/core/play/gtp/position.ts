import type { Board } from '../../games/game-type';
import { handicapBonusOf } from '../../games/go/rules';
import { allPoints } from '../../games/point';
import { ID } from '../../properties/lookup';
import { handicapOf, moveOf } from '../../record/moves';
import { boardAt } from '../../record/replay';
import { NONE } from '../../syntax/tree';
import { komiOf, rulesOf } from '../game-info';
import type { Turn } from '../turn';

// Commands are made of numbers and of names of our own: no text of the file reaches the engine.

/** A longer history goes as a position, because each move costs a round trip. */
const MAX_HISTORY = 1000;

function stoneCommands(turn: Turn, board: Board, known: ReadonlySet<string>): string[] {
  const { gameType } = turn;
  const points = allPoints(gameType.size);
  const [black, white] = ['X', 'O'].map((stone) =>
    points.filter((point) => board.pieceAt(point) === stone).map((point) => gameType.pointName(point)),
  );
  const handicap = handicapOf(turn.record, turn.node);
  const isHandicap = handicap >= 2 && black.length === handicap && white.length === 0;
  // Under area scoring, an engine that knows of a handicap gives White a bonus of its own choosing.
  if (isHandicap && rulesOf(turn).scoring === 'territory' && known.has('set_free_handicap'))
    return [`set_free_handicap ${black.join(' ')}`];

  // An engine would capture a stone that has no liberty. Playing the stones one by one finds such a stone.
  const replica = gameType.newBoard();
  for (const point of points)
    if (board.pieceAt(point) !== '.') replica.play(board.pieceAt(point) === 'X' ? 'B' : 'W', point);
  const lost = points.find((point) => replica.pieceAt(point) !== board.pieceAt(point));
  if (lost)
    throw new Error(`No engine can take this position: the stone at ${gameType.pointName(lost)} has no liberty.`);

  const stones = [...black.map((name) => `B ${name}`), ...white.map((name) => `W ${name}`)];
  if (stones.length > 0 && known.has('set_position')) return [`set_position ${stones.join(' ')}`];
  return stones.map((stone) => `play ${stone}`);
}

/**
 * Ways to bring an engine with an empty board to the turn, best first: the stones after the last setup and every move
 * since; then, for an engine whose rules forbid one of those moves, the stones and only the last move, which may have
 * taken a ko; then the stones alone.
 */
export function* positionScripts(turn: Turn, known: ReadonlySet<string>): Generator<string[]> {
  const { record, gameType, node } = turn;
  const { tree } = record;
  const path = tree.pathTo(node);
  const lastSetup = path.findLastIndex((step) => [ID.AB, ID.AW, ID.AE].some((code) => tree.find(step, code) !== NONE));
  const rules = rulesOf(turn);
  const komi = komiOf(turn) + handicapBonusOf(rules, handicapOf(record, node));
  const earliest = Math.max(lastSetup, path.length - MAX_HISTORY);
  for (const base of new Set([earliest, Math.max(earliest, path.length - 2), path.length - 1])) {
    const board = boardAt(record, gameType, path[base] ?? NONE);
    // Territory scoring counts prisoners, and the engine never sees those taken before the base, so they go in the komi.
    const prisoners = rules.scoring === 'area' ? 0 : board.captures('W') - board.captures('B');
    const moves = path.slice(base + 1).flatMap((step) => {
      const played = moveOf(record, step);
      return played && played.move >= 0 ? `play ${played.color} ${gameType.moveName(played.move)}` : [];
    });
    yield [`komi ${komi + prisoners}`, ...stoneCommands(turn, board, known), ...moves];
  }
}

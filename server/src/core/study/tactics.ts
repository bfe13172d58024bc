// Reads short fights: ladders, double ataris, throw-ins and shortages of liberties.
import type { Point } from '../games/point';
import { NO_POINT, other, type Side, STEPS, type TrialBoard } from './trial-board';

/** The attacker's moves in one line. All but the first must be ataris. */
const DEPTH = 5;
/** Positions for one threat. A fight that takes more is taken to be safe. */
const BUDGET = 400;

/** Whether `attacker` can take living stones by starting at `first`, whatever the answer. */
export function isThreat(board: TrialBoard, dead: ReadonlySet<Point>, attacker: Side, first: Point): boolean {
  const { cells } = board;
  const defender = other(attacker);
  let budget = BUDGET;
  const libertiesOf = (stones: Point[], most: number): Point[] => [
    ...new Set(
      stones.flatMap((stone) => {
        const liberties = board.liberties(stone, most + 1);
        return liberties.length <= most ? liberties : [];
      }),
    ),
  ];

  /** `earlier` are the living stones that the attack has touched so far. */
  function attackWorks(move: Point, earlier: Point[], depth: number): boolean {
    const touched = STEPS.map((step) => move + step).filter((point) => cells[point] === defender && !dead.has(point));
    const targets = [...earlier, ...touched.filter((stone) => !earlier.includes(stone))];
    return board.trying(() => {
      if (budget-- <= 0 || !board.play(attacker, move)) return false;
      if (targets.some((stone) => cells[stone] !== defender)) {
        const isSnapback = board.taken.length === 1 && board.ko === NO_POINT && board.isInAtari(move);
        return !isSnapback;
      }
      if (depth === 0) return false;
      const inAtari = targets.filter((stone) => board.isInAtari(stone));
      const pressed = inAtari.length > 0 ? inAtari : targets;
      const answers = new Set([
        ...libertiesOf([move], inAtari.length > 0 ? 1 : 3),
        ...pressed.flatMap((stone) => board.counterCaptures(stone)),
        ...libertiesOf(pressed, 2),
      ]);
      return [...answers].every((answer) => answerFails(answer, targets, depth)) && canFollowUp(targets, depth);
    });
  }

  function canFollowUp(targets: Point[], depth: number): boolean {
    const moves = new Set([...libertiesOf(targets, 1), ...libertiesOf(targets, 2)]);
    return [...moves].some((move) => attackWorks(move, targets, depth - 1));
  }

  const answerFails = (answer: Point, targets: Point[], depth: number): boolean =>
    board.trying(() => !board.play(defender, answer) || canFollowUp(targets, depth));

  return attackWorks(first, [], DEPTH);
}

/** The moves with which the opponent would take living stones in the chains of these stones, which are `side`'s. */
export function threatsTo(board: TrialBoard, dead: ReadonlySet<Point>, side: Side, stones: Point[]): Point[] {
  const moves = stones.flatMap((stone) => {
    const liberties = board.liberties(stone, 4);
    return liberties.length < 4 ? liberties : [];
  });
  return [...new Set(moves)].filter((move) => isThreat(board, dead, other(side), move));
}

import { checkFields, SgfError, wrongValue } from '../error';
import { type Color, type GameType, opponent, PASS } from '../games/game-type';
import { JAPANESE_RULES, type RuleSet } from '../games/go/rules';
import { type PointInput, pointOfInput } from '../games/input';
import type { Point } from '../games/point';
import { gameName, GO } from '../games/registry';
import { whyNoBoard } from '../properties/header';
import { makeResult } from '../properties/info/result';
import { gameInfoOf } from '../record/game-info';
import type { GameRecord } from '../record/game-record';
import { moveOf, playerToMove } from '../record/moves';
import { Node } from '../record/node';
import { rowsOf } from '../record/position';
import { boardAt } from '../record/replay';
import { type NodeId, ROOT } from '../syntax/tree';
import { findDeadStones } from './dead-stones';
import { finishGame } from './finish';
import { marksAt } from './marks';
import { ownershipOf } from './playouts';
import { countedEyes, type Sum, sumOf } from './sum';
import { enclosedTerritory, groupsOf, hasOpenBorders, likelyTerritory } from './territory';
import { BLACK, EMPTY, type Side, TrialBoard, WHITE } from './trial-board';

/** The count of a position, as plain data. Lists of points run row by row. */
export interface Count<P = string> {
  /** As RE has it: `W+2.5`, or `0` for a draw. */
  result: string;
  /** Black's points less White's. */
  lead: number;
  /** The game was not played to its end, so the figures are rough. */
  isEstimate: boolean;
  /** Japanese if the record names none that we know. */
  rules: RuleSet;
  dead: P[];
  /** The points that count, with those under dead stones. */
  territory: Record<Color, P[]>;
  /** The stones that live in seki. */
  seki: P[];
  /** The neutral points and forced defences that were played before counting, in order. */
  added: { color: Color; point: P }[];
  sums: Record<Color, Sum>;
}

/** A stone stands for its whole chain. These overrule both the record's marks and our own judgement. */
export interface CountOptions {
  dead?: readonly PointInput[];
  alive?: readonly PointInput[];
}

const SIDE: Record<Color, Side> = { B: BLACK, W: WHITE };
const colorOf = (side: number): Color => (side === BLACK ? 'B' : 'W');
const byColor = <Value>(valueOf: (color: Color) => Value): Record<Color, Value> => ({
  B: valueOf('B'),
  W: valueOf('W'),
});

/** Throws unless the game is one that can be counted. */
export function goTypeOf(record: GameRecord): GameType {
  const { gameType } = record;
  if (record.gameCode !== GO)
    throw new SgfError('no-board', `This is a record of ${gameName(record.gameCode)}, and only Go can be counted.`);
  if (!gameType || record.tree.nodeCount === 0) throw new SgfError('no-board', whyNoBoard(record));
  if (record.isBroken)
    throw new SgfError('broken-syntax', 'The syntax of this game is broken, so its last position is not certain.');
  return gameType;
}

function deadStonesOf(board: TrialBoard, gameType: GameType, presumed: Point[], options: CountOptions): Set<Point> {
  const chainsAt = (inputs: readonly PointInput[] = []): Point[] => {
    if (!Array.isArray(inputs)) throw wrongValue('a list of points', inputs);
    return inputs.flatMap((input) => {
      const point = pointOfInput(gameType, input);
      if (board.cells[point] === EMPTY) throw wrongValue('a point with a stone', input);
      return board.chain(point);
    });
  };
  const [saidDead, saidAlive] = [chainsAt(options.dead), chainsAt(options.alive)];
  const dead = new Set([...presumed, ...saidDead]);
  for (const stone of saidAlive) dead.delete(stone);
  return dead;
}

/** Counts the position after the node. `nameOf` chooses the form of the points. */
export function countAt<P>(
  record: GameRecord,
  node: NodeId,
  nameOf: (point: Point) => P,
  options: CountOptions = {},
): Count<P> {
  const { tree } = record;
  const gameType = goTypeOf(record);
  const { rules = JAPANESE_RULES, komi = 0, handicap, result } = gameInfoOf(record);
  const replayed = boardAt(record, gameType, node);
  const board = new TrialBoard(gameType.size, rowsOf(replayed, gameType.size));
  const marks = marksAt(tree, gameType, node, board);
  const ownership = ownershipOf(board);
  const marked = [...marks.dead].flatMap((stone) => board.chain(stone));
  const dead = deadStonesOf(
    board,
    gameType,
    [...marked, ...(marks.isComplete ? [] : findDeadStones(board, ownership))],
    options,
  );
  const prisoners = byColor(
    (color) => replayed.captures(color) + [...dead].filter((stone) => board.cells[stone] !== SIDE[color]).length,
  );

  const moves = tree.pathTo(node).flatMap((step) => moveOf(record, step) ?? []);
  const endsInPasses = moves.length >= 2 && moves.slice(-2).every(({ move }) => move === PASS);
  const isOpen = hasOpenBorders(board, dead, ownership);
  const wasCutShort = result !== undefined && ['resignation', 'time', 'forfeit', 'void'].includes(result.by);
  const hasMoreMoves = tree
    .pathTo(tree.lineEnd(node))
    .some((step) => step > node && (moveOf(record, step)?.move ?? PASS) !== PASS);
  const isEstimate =
    !marks.isComplete && !endsInPasses && (isOpen || hasMoreMoves || (wasCutShort && node === tree.lineEnd(ROOT)));
  // Under area scoring a neutral point is worth a point, so players who passed have given it up.
  const standsAsItIs = marks.isComplete || isOpen || (endsInPasses && rules.scoring === 'area');

  const toPlay = playerToMove(record, node);
  const stillDead = new Set(dead);
  const added = standsAsItIs ? [] : finishGame(board, stillDead, SIDE[toPlay]);
  const agreesWithMarks = dead.size === marks.dead.size && [...dead].every((stone) => marks.dead.has(stone));
  const territory =
    (agreesWithMarks ? marks.territory : undefined) ??
    (isEstimate && isOpen ? likelyTerritory : enclosedTerritory)(board, stillDead);
  const groups = groupsOf(board, stillDead, territory);
  const own = byColor((color) => groups.filter(({ side }) => side === SIDE[color]));

  const lastAdded = added.at(-1);
  const firstToPass =
    moves.find(({ move }) => move === PASS)?.color ?? (lastAdded ? opponent(colorOf(lastAdded.side)) : toPlay);
  const sums = byColor((color) => sumOf(color, own[color], { rules, komi, handicap, prisoners, firstToPass }));
  // Rounded, as a komi such as 6.4 has no exact binary form.
  const lead = Number((sums.B.total - sums.W.total).toFixed(6));
  const names = (points: Iterable<Point>): P[] => [...points].sort((a, b) => a - b).map(nameOf);
  return {
    result: makeResult(
      lead === 0
        ? { winner: null, by: 'draw' }
        : { winner: lead > 0 ? 'B' : 'W', by: 'points', margin: Math.abs(lead) },
    ),
    lead,
    isEstimate,
    rules: { ...rules },
    dead: names(dead),
    territory: byColor((color) => names(countedEyes(own[color], rules))),
    seki: names(groups.flatMap(({ stones, isInSeki }) => (isInSeki ? stones : []))),
    added: added.map(({ side, point }) => ({ color: colorOf(side), point: nameOf(point) })),
    sums,
  };
}

/** Counts the position after the node, with no engine. Points are names such as `Q16`. */
export function countPosition(node: Node, options: CountOptions = {}): Count {
  if (!(node instanceof Node)) throw wrongValue('a node, such as game.mainLine().at(-1)', node);
  checkFields(options, ['dead', 'alive']);
  const { game, id } = node.parsed();
  const gameType = goTypeOf(game);
  return countAt(game, id, (point) => gameType.pointName(point), options);
}

import type { GameType } from '../games/game-type';
import type { Point } from '../games/point';
import { ID } from '../properties/lookup';
import { propertiesNamed } from '../properties/node-values';
import { pointsOfValue } from '../properties/points';
import { pointsOf } from '../record/markup';
import type { NodeId, Tree } from '../syntax/tree';
import { enclosedTerritory, type Territory } from './territory';
import { BLACK, EMPTY, type TrialBoard, WHITE } from './trial-board';

/** What a node's TB, TW and KGSDE say. */
export interface CountMarks {
  dead: Set<Point>;
  /** The marks name all the dead stones. Otherwise they only point at a part of the board, as in a lesson. */
  isComplete: boolean;
  /** Only if TB and TW cover the board. */
  territory?: Territory;
}

/** Of the enclosed points. Servers leave a few unmarked, such as false eyes. */
const LEAST_MARKED_SHARE = 0.8;

export function marksAt(tree: Tree, gameType: GameType, node: NodeId, board: TrialBoard): CountMarks {
  const { cells } = board;
  const black = pointsOf(tree, gameType, node, ID.TB).filter((point) => cells[point] !== BLACK);
  const white = pointsOf(tree, gameType, node, ID.TW).filter((point) => cells[point] !== WHITE);
  const marked = [...black, ...white];
  const deadLists = [...propertiesNamed(tree, node, 'KGSDE')];
  const listed = deadLists.flatMap((property) => [...tree.valueIds(property)]);
  const named = [...marked, ...listed.flatMap((value) => pointsOfValue(gameType, tree, value))];
  const dead = new Set(named.filter((point) => cells[point] !== EMPTY));
  const enclosed = Object.values(enclosedTerritory(board, dead)).flat();
  const coversBoard =
    marked.length > 0 &&
    marked.length >= enclosed.length * LEAST_MARKED_SHARE &&
    enclosed.length >= marked.length * LEAST_MARKED_SHARE;
  return {
    dead,
    isComplete: coversBoard || deadLists.length > 0,
    territory: coversBoard ? { [BLACK]: black, [WHITE]: white } : undefined,
  };
}

import { POINT_LIMIT } from '../games/point';
import { NONE, type NodeId } from '../syntax/tree';
import { type Placement, Want } from './placements';
import type { Segment } from './segment';
import { isRemoval, Kind, STAYS, type Step, TAG_BITS, TAG_MASK, WHITE } from './steps';

export interface Listener {
  /** The pattern is on the board after this node, and was not before it. `moves` counts those played so far. */
  appears(game: number, placement: Placement, node: NodeId, moves: number): void;
  /** `move` is the next one after such a node. Where lines fork, there are several. */
  continues(game: number, placement: Placement, node: NodeId, moves: number, move: Step): void;
}

/** More wrong points than a board has: a stone that stays is in the way, so the pattern can never appear. */
const HOPELESS = 1 << 14;

/** For each `Want` and each tag of a step, how the step changes the number of wrong points. */
function effectTable(staysMatters: boolean): Int16Array {
  return Int16Array.from({ length: 4 << TAG_BITS }, (_, index) => {
    const want: Want = index >> TAG_BITS;
    const isWanted = want === (index & WHITE ? Want.White : Want.Black);
    const ofAdding = isWanted ? -1 : want === Want.Empty ? 1 : 0;
    if (isRemoval(index)) return -ofAdding;
    return staysMatters && index & STAYS && want !== Want.Anything && !isWanted ? HOPELESS : ofAdding;
  });
}
const IN_ONE_LINE = effectTable(true);
const IN_TREE = effectTable(false);

/** Values of `since` that are no node. */
const ABSENT = NONE;
const CONTINUED = -2;

/** Goes through a game with no board: it only counts the points that differ from the placement. */
export function replay(
  { steps, starts, mainLineEnds }: Segment,
  game: number,
  placement: Placement,
  variations: boolean,
  listener: Listener,
): void {
  const { wants } = placement;
  const shift = POINT_LIMIT - placement.corner;
  const end = variations ? starts[game + 1] : mainLineEnds[game];
  const effects = end === mainLineEnds[game] ? IN_ONE_LINE : IN_TREE;
  let wrong = placement.stones.length;
  let moves = 0;
  /** The node at which the pattern appeared, until a move follows. */
  let since = ABSENT;
  let forks: [wrong: number, moves: number, since: number][] | undefined;
  for (let at = starts[game], node = 0; at < end; at++) {
    const step = steps[at];
    const tag = step & TAG_MASK;
    wrong += effects[(wants[(step >> TAG_BITS) + shift] << TAG_BITS) | tag];
    if (tag >= Kind.NoMove) {
      if (tag >= Kind.Move) {
        if (since >= 0) {
          listener.continues(game, placement, since, moves, step);
          since = CONTINUED;
        }
        moves++;
      }
      if (wrong > HOPELESS / 2) return;
      if (wrong !== 0) since = ABSENT;
      else if (since === ABSENT) listener.appears(game, placement, (since = node), moves);
      node++;
    } else if (tag === Kind.Save) (forks ??= []).push([wrong, moves, since]);
    else if (tag === Kind.Restore) [wrong, moves, since] = forks?.pop() ?? [wrong, moves, since];
  }
}

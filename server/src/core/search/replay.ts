import { POINT_LIMIT } from '../games/point';
import type { NodeId } from '../syntax/tree';
import type { Hit } from './hits';
import { type Placement, Want } from './placements';
import type { Segment } from './segment';
import { isRemoval, Kind, type Step, Tag } from './steps';

export interface Listener {
  /** The pattern is on the board after this node, and was not before it. `moves` counts those played so far. */
  appears(game: number, placement: Placement, node: NodeId, moves: number): Hit;
  /** `move` is the next one after that hit. Where lines fork, there are several. */
  continues(game: number, placement: Placement, hit: Hit, move: Step): void;
}

const enum Wrong {
  /** More points than a board has. A stone that stays is in the way, so the pattern can never appear. */
  Hopeless = 4096,
}

/** For each `Want` and each tag of a step, how the step changes the number of wrong points. */
function effectTable(staysMatters: boolean): Int16Array {
  return Int16Array.from({ length: 4 << Tag.Bits }, (_, index) => {
    const want: Want = index >> Tag.Bits;
    const isWanted = want === (index & Tag.White ? Want.White : Want.Black);
    const ofAdding = isWanted ? -1 : want === Want.Empty ? 1 : 0;
    if (isRemoval(index)) return -ofAdding;
    return staysMatters && index & Tag.Stays && want !== Want.Anything && !isWanted ? 2 * Wrong.Hopeless : ofAdding;
  });
}
const IN_ONE_LINE = effectTable(true);
const IN_TREE = effectTable(false);

/** What `replay` goes back to for the next variation. */
interface Fork {
  wrong: number;
  moves: number;
  isThere: boolean;
  hit: Hit | undefined;
}

/** Most candidates fail. This finds that out with less work a step than `replay`, as it knows nothing of nodes. */
function mayAppear({ steps, starts, mainLineEnds }: Segment, game: number, placement: Placement): boolean {
  const { wants } = placement;
  const shift = POINT_LIMIT - placement.corner;
  const effects = IN_ONE_LINE;
  let wrong = placement.stones.length;
  for (let at = starts[game], end = mainLineEnds[game]; at < end && wrong > 0 && wrong < Wrong.Hopeless; at++) {
    const step = steps[at];
    wrong += effects[(wants[(step >> Tag.Bits) + shift] << Tag.Bits) | (step & Tag.Mask)];
  }
  return wrong <= 0;
}

/** Goes through a game with no board: it only counts the points that differ from the placement. */
export function replay(
  segment: Segment,
  game: number,
  placement: Placement,
  variations: boolean,
  listener: Listener,
): void {
  const { steps, starts, mainLineEnds } = segment;
  const end = variations ? starts[game + 1] : mainLineEnds[game];
  const isOneLine = end === mainLineEnds[game];
  if (isOneLine && !mayAppear(segment, game, placement)) return;
  const { wants } = placement;
  const shift = POINT_LIMIT - placement.corner;
  const effects = isOneLine ? IN_ONE_LINE : IN_TREE;
  let wrong = placement.stones.length;
  let moves = 0;
  let isThere = false;
  /** Set from when the pattern appears until a move follows. */
  let hit: Hit | undefined;
  let forks: Fork[] | undefined;
  for (let at = starts[game], node = 0; at < end; at++) {
    const step = steps[at];
    const tag = step & Tag.Mask;
    wrong += effects[(wants[(step >> Tag.Bits) + shift] << Tag.Bits) | tag];
    if (tag >= Kind.NoMove) {
      if (tag >= Kind.Move) {
        if (hit !== undefined) listener.continues(game, placement, hit, step);
        hit = undefined;
        moves++;
      }
      if (wrong >= Wrong.Hopeless) return;
      if (wrong !== 0) hit = undefined;
      else if (!isThere) hit = listener.appears(game, placement, node, moves);
      isThere = wrong === 0;
      node++;
    } else if (tag === Kind.Save) (forks ??= []).push({ wrong, moves, isThere, hit });
    else if (tag === Kind.Restore) ({ wrong, moves, isThere, hit } = forks?.pop() as Fork);
  }
}

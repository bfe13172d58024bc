import { type Kifu, kifuOf } from '../properties/kifu';
import { traitsOf } from '../properties/lookup';
import { parseGame } from '../syntax/parse-game';
import type { Advice } from '../syntax/recovery/rebalance';
import { type Earlier, reparseGame } from '../syntax/reparse';
import { forEachPosition } from './walk';

const ADVICE: Advice = {
  traitsOf,
  countIllegalMoves(tree) {
    const kifu = kifuOf(tree);
    let count = 0;
    if (kifu.game) forEachPosition(kifu, kifu.game, (_node, _board, violation) => violation && count++);
    return count;
  },
};

/** The first game at or after `start`. Its tree has no nodes if the text has no game. Never throws. */
export const parseKifu = (text: string, start = 0): Kifu => kifuOf(parseGame(text, start, ADVICE));

/** The same for a game that has been edited, in less time. */
export const reparseKifu = (text: string, earlier: Earlier): Kifu => kifuOf(reparseGame(text, earlier, ADVICE));

/** Every game of a text in turn, and always at least one. */
export function* streamKifus(text: string): Generator<Kifu> {
  let start = 0;
  do {
    const kifu = parseKifu(text, start);
    start = kifu.tree.end;
    yield kifu;
  } while (start < text.length);
}

import { type Kifu, kifuOf } from '../properties/kifu';
import { traitsOf } from '../properties/lookup';
import { type Advice, parseGame } from '../syntax/parser';
import type { Earlier } from '../syntax/reparse';
import { Tree } from '../syntax/tree';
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

/** The first game at or after `start`. Its tree has no nodes if the text has no game. See `parseGame` for the rest. */
export const parseKifu = (text: string, start = 0, tree?: Tree, earlier?: Earlier): Kifu =>
  kifuOf(parseGame(text, start, ADVICE, tree, earlier));

/** Every game of a text in turn, and always at least one. They share one tree: each is valid only until the next. */
export function* streamKifus(text: string): Generator<Kifu> {
  const tree = new Tree();
  do yield parseKifu(text, tree.end, tree);
  while (tree.end < text.length);
}

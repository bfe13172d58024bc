import { GameReader } from './game-reader';
import type { TraitsOf } from './identifier';
import { type Assumption, findSuspect } from './suspects';
import { Tree } from './tree';

/**
 * Parses the first game at or after `start`; the next one starts at the tree's `end`. Never throws.
 * Passing a tree reuses its memory.
 */
export function parseGame(text: string, start: number, traitsOf: TraitsOf, tree = new Tree()): Tree {
  let reach = 0;
  const read = (assumption: Assumption): GameReader['imbalance'] => {
    tree.reset(text, start);
    const reader = new GameReader(tree, traitsOf, assumption);
    reader.read();
    tree.reach = reach = Math.max(reach, tree.reach);
    return reader.imbalance;
  };

  const { lost, stray, reinterpreted } = read({});
  if (lost + stray === 0) return tree;
  // Only the whole game shows that its parentheses do not balance. Read it again, with a guess at the cause.
  const assumption = reinterpreted > 0 ? { balanced: true } : findSuspect(tree, traitsOf, lost > 0);
  if (!assumption) return tree;
  const second = read(assumption);
  if (second.lost + second.stray >= lost + stray) read({});
  return tree;
}

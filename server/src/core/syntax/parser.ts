import { isParenFault } from './fault';
import { GameReader } from './game-reader';
import type { TraitsOf } from './identifier';
import { type Earlier, Reuse } from './reparse';
import { type Assumption, Suspects } from './suspects';
import { Tree } from './tree';

/** All that the parser is told of properties and games. It uses both only to recover from faults. */
export interface Advice {
  traitsOf: TraitsOf;
  countIllegalMoves(tree: Tree): number;
}

/** Comparing readings of a broken game may take this many readings, and this many characters in all. */
const MOST_TRIALS = 100;
const TRIAL_CHARACTERS = 1_000_000;

type Read = (assumption: Assumption) => number;

/** Reads the game with one parenthesis added or taken away in each possible place, and keeps the most natural reading. */
function rebalance(tree: Tree, advice: Advice, parenIsLost: boolean, read: Read): void {
  const suspects = new Suspects(tree, advice.traitsOf);
  const [likely, others] = suspects.places(parenIsLost);
  const affordable = Math.min(MOST_TRIALS, Math.floor(TRIAL_CHARACTERS / (tree.end - tree.start)));
  const trials = affordable > 1 ? [...likely, ...others].slice(0, affordable) : likely.slice(0, 1);
  const oddity = (): number =>
    3 * suspects.countOutOfTurn() +
    suspects.countOnlyChildren() +
    (affordable > 1 ? 3 * advice.countIllegalMoves(tree) : 0);

  let best: Assumption = {};
  let least = trials.length > 0 ? oddity() : 0;
  let isTied = false;
  for (const assumption of trials) {
    const trial = read(assumption) === 0 ? oddity() : Infinity;
    if (trial <= least) isTied = trial === least;
    if (trial < least) [best, least] = [assumption, trial];
  }
  if (trials.length > 0 && best !== trials.at(-1)) read(best);
  const isClear = likely.length === 0 && trials.length === others.length && !isTied;
  for (const fault of tree.faults) if (!isClear && isParenFault(fault)) fault.guess = true;
}

type ReadWith = (assumption: Assumption) => GameReader['imbalance'];

function readBestWay(tree: Tree, advice: Advice, readWith: ReadWith): void {
  const { lost, stray, reinterpreted } = readWith({});
  if (lost + stray === 0) return;

  // Only the whole game shows that its parentheses do not balance. It is read again, with a guess at the cause.
  const read: Read = (assumption) => {
    const imbalance = readWith(assumption);
    return imbalance.lost + imbalance.stray;
  };
  // A file that was cut off has lost more, or does not end in a parenthesis.
  const isCutOff = lost > 1 || (lost > 0 && tree.text[tree.variationSpan(0).end - 1] !== ')');
  const suspects = new Suspects(tree, advice.traitsOf);
  const assumption =
    suspects.halfOfEmptyPair(lost > 0) ??
    (reinterpreted > 0 ? { balanced: true } : suspects.evident(lost > 0)) ??
    (lost === 1 && !isCutOff ? suspects.nextBareGame() : undefined);
  if (assumption && read(assumption) >= lost + stray) read({});
  else if (!assumption && !isCutOff) rebalance(tree, advice, lost > 0, read);
  tree.lookedFar = true;
}

/**
 * Parses the first game at or after `start`; the next one starts at the tree's `end`. Never throws.
 * Passing a tree reuses its memory. Passing the game as it was before an edit saves time, and changes nothing else.
 */
export function parseGame(text: string, start: number, advice: Advice, tree = new Tree(), earlier?: Earlier): Tree {
  let reach = 0;
  let reuse: Reuse | undefined;
  const readWith = (assumption: Assumption): GameReader['imbalance'] => {
    tree.reset(text, start);
    reuse = earlier && new Reuse(tree, earlier, advice.traitsOf, assumption);
    const reader = new GameReader(tree, advice.traitsOf, assumption, reuse);
    reader.read();
    tree.reach = reach = Math.max(reach, tree.reach);
    return reader.imbalance;
  };
  readBestWay(tree, advice, readWith);
  reuse?.carrySettled();
  return tree;
}

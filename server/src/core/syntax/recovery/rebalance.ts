import type { TreeBuilder } from '../builder';
import type { TraitsOf } from '../identifier';
import type { Tree } from '../tree';
import type { Assumption, Reading } from './reading';
import { Suspects } from './suspects';

/** All that this layer is told of properties and games. It uses both only to notice faults and recover from them. */
export interface Advice {
  traitsOf: TraitsOf;
  countIllegalMoves(tree: Tree): number;
}

type Read = (assumption?: Assumption) => Reading;

/** Comparing readings of a broken game may take this many readings, and this many characters in all. */
const MOST_TRIALS = 100;
const TRIAL_CHARACTERS = 1_000_000;

const imbalanceOf = ({ parens }: Reading): number => parens.lost + parens.stray;

/** Only the whole game shows that its parentheses do not balance. It is then read again, assuming a cause. */
export function readBalanced(advice: Advice, readOnce: Read): TreeBuilder {
  const first = readOnce();
  if (imbalanceOf(first) === 0) return first.builder;
  let { reach } = first.builder;
  const read: Read = (assumption) => {
    const reading = readOnce(assumption);
    reading.builder.reach = reach = Math.max(reach, reading.builder.reach);
    return reading;
  };
  return findCause(first, advice, read).builder;
}

function findCause(first: Reading, advice: Advice, read: Read): Reading {
  const tree = first.builder.peek();
  const { lost, reinterpreted } = first.parens;
  const suspects = new Suspects(tree, advice.traitsOf);
  // A file that was cut off has lost several, or does not end in a parenthesis.
  const isCutOff = lost > 1 || (lost > 0 && tree.text[tree.variationSpan(0).end - 1] !== ')');
  const evident: Assumption | undefined =
    reinterpreted > 0 && !tree.faults.some(({ kind }) => kind === 'empty-variation')
      ? { cause: 'none', at: -1 }
      : (suspects.evident(lost > 0) ?? (lost === 1 && !isCutOff ? suspects.nextBareGame() : undefined));
  if (!evident) return isCutOff ? first : tryEachPlace(first, suspects.places(lost > 0), advice, read);
  const second = read(evident);
  return imbalanceOf(second) < imbalanceOf(first) ? second : read();
}

/** Adds or removes one parenthesis in each possible place, and keeps the most natural reading. */
function tryEachPlace(first: Reading, [likely, others]: Assumption[][], advice: Advice, read: Read): Reading {
  const affordable = Math.min(MOST_TRIALS, Math.floor(TRIAL_CHARACTERS / (first.builder.end - first.builder.start)));
  const trials = affordable > 1 ? [...likely, ...others].slice(0, affordable) : likely.slice(0, 1);
  const oddityOf = ({ builder }: Reading): number => {
    const tree = builder.peek();
    return new Suspects(tree, advice.traitsOf).oddity(affordable > 1 ? advice.countIllegalMoves(tree) : 0);
  };

  let [best, latest] = [first, first];
  let least = trials.length > 0 ? oddityOf(first) : 0;
  for (const assumption of trials) {
    latest = read(assumption);
    const oddity = imbalanceOf(latest) === 0 ? oddityOf(latest) : Infinity;
    if (oddity < least) [best, least] = [latest, oddity];
  }
  // Each reading overwrites the tree of the one before.
  if (best !== latest) best = read(best.assumption);
  for (const fault of best.builder.faults) fault.guess ||= likely.length + others.length > 0;
  return best;
}

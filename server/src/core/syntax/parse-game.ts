import { TreeBuilder } from './builder';
import type { Shortcut } from './parser';
import { withFirstSides } from './recovery/conflicts';
import { readOnce } from './recovery/read';
import { type Advice, readBalanced } from './recovery/rebalance';
import type { Tree } from './tree';

/** Reads a game, with recovery wherever the parser stops. The caller finishes the tree. */
export function buildGame(text: string, start: number, advice: Advice, shortcut?: Shortcut): TreeBuilder {
  const build = (source: string, known?: Shortcut): TreeBuilder =>
    readBalanced(advice, (assumption) => readOnce(new TreeBuilder(source, start), advice.traitsOf, assumption, known));
  return withFirstSides(build(text, shortcut), build);
}

/** Parses the first game at or after `start`; the next one starts at the tree's `end`. Never throws. */
export function parseGame(text: string, start: number, advice: Advice): Tree {
  const built = buildGame(text, start, advice);
  return built.finish([{ nodeCount: built.nodeCount, kept: [] }]);
}

import { readRuleSet, type RuleSet } from '../games/go/rules';
import { readKomi } from '../properties/info/go';
import { simpleTextOf } from '../properties/kifu';
import { ID } from '../properties/lookup';
import { gameInfoNode } from '../record/moves';
import type { Code } from '../syntax/identifier';
import { ROOT } from '../syntax/tree';
import type { Turn } from './turn';

const infoOf = ({ kifu, node }: Turn, code: Code): string => simpleTextOf(kifu.tree, gameInfoNode(kifu, node), code);

export const rulesOf = (turn: Turn): RuleSet => readRuleSet(infoOf(turn, ID.RU));

/** In points. An absent KM is none, and one that ends in a quarter counts stones, which are two points each. */
export function komiOf(turn: Turn): number {
  const komi = Number(readKomi(infoOf(turn, ID.KM), simpleTextOf(turn.kifu.tree, ROOT, ID.AP))?.respelling ?? 0);
  return Math.abs(komi % 0.5) === 0.25 ? komi * 2 : komi;
}

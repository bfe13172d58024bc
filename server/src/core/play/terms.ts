import { readRuleSet, type RuleSet } from '../games/go/rules';
import { readInfoValue } from '../properties/info/readers';
import { simpleTextOf } from '../properties/kifu';
import { ID } from '../properties/lookup';
import { gameInfoNode } from '../record/moves';
import type { Code } from '../syntax/identifier';
import type { Turn } from './turn';

const infoOf = ({ kifu, node }: Turn, code: Code): string => simpleTextOf(kifu.tree, gameInfoNode(kifu, node), code);

export const rulesOf = (turn: Turn): RuleSet => readRuleSet(infoOf(turn, ID.RU));

/** In points. An absent KM is none. */
export const komiOf = (turn: Turn): number => readInfoValue(turn.kifu, 'KM', infoOf(turn, ID.KM)) ?? 0;

import { JAPANESE_RULES, readRuleSet, type RuleSet } from '../games/go/rules';
import { readInfoValue } from '../properties/info/readers';
import { ID } from '../properties/lookup';
import { rawOf, simpleTextOf } from '../properties/node-values';
import { makeText } from '../properties/text';
import { gameInfoNode } from '../record/moves';
import { setProperty } from '../record/property-edits';
import type { Edit } from '../syntax/edit';
import type { Code } from '../syntax/identifier';
import type { Turn } from './turn';

export const infoOf = ({ record, node }: Turn, code: Code): string =>
  simpleTextOf(record.tree, gameInfoNode(record, node), code);

/** No edits if the property has this text already. */
export function setInfo({ record, node }: Turn, identifier: string, text: string): Edit[] {
  const { tree } = record;
  const info = gameInfoNode(record, node);
  const raw = makeText(text);
  return rawOf(tree, info, ID[identifier]) === raw ? [] : [setProperty(tree, info, identifier, raw)];
}

/** Japanese where RU names none that we know. */
export function rulesOf(turn: Turn): RuleSet {
  const rules = readRuleSet(infoOf(turn, ID.RU));
  return rules.scoring ? rules : JAPANESE_RULES;
}

/** In points. An absent KM is none. */
export const komiOf = (turn: Turn): number => readInfoValue(turn.record, 'KM', infoOf(turn, ID.KM)) ?? 0;

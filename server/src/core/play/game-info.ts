import { JAPANESE_RULES, readRuleSet, type RuleSet } from '../games/go/rules';
import { readInfoValue } from '../properties/info/readers';
import { ID } from '../properties/lookup';
import { simpleTextOf, singleValue } from '../properties/node-values';
import { makeText } from '../properties/text';
import { gameInfoNode } from '../record/moves';
import { addProperty } from '../record/property-edits';
import { type Edit, replace } from '../syntax/edit';
import type { Code } from '../syntax/identifier';
import { NONE } from '../syntax/tree';
import type { Turn } from './turn';

export const infoOf = ({ record, node }: Turn, code: Code): string =>
  simpleTextOf(record.tree, gameInfoNode(record, node), code);

/** No edits if the property has this text already. */
export function setInfo({ record, node }: Turn, identifier: string, text: string): Edit[] {
  const { tree } = record;
  const info = gameInfoNode(record, node);
  const value = singleValue(tree, info, ID[identifier]);
  const raw = makeText(text);
  if (value === NONE) return [addProperty(tree, info, `${identifier}[${raw}]`)];
  return tree.raw(value) === raw ? [] : [replace(tree.valueSpan(value), raw)];
}

/** Japanese where RU names none that we know. */
export function rulesOf(turn: Turn): RuleSet {
  const rules = readRuleSet(infoOf(turn, ID.RU));
  return rules.scoring ? rules : JAPANESE_RULES;
}

/** In points. An absent KM is none. */
export const komiOf = (turn: Turn): number => readInfoValue(turn.record, 'KM', infoOf(turn, ID.KM)) ?? 0;

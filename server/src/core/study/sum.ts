import type { Color } from '../games/game-type';
import { handicapBonusOf, type RuleSet } from '../games/go/rules';
import type { Point } from '../games/point';
import type { Group } from './territory';

/** One side's points. A part that the rules do not count is 0, and the parts add up to `total`. */
export interface Sum {
  territory: number;
  /** Living stones on the board. */
  stones: number;
  /** The opponent's stones that were taken or are dead. */
  prisoners: number;
  komi: number;
  handicap: number;
  button: number;
  /** Negative: two points a group. */
  tax: number;
  total: number;
}

/** What a sum needs beside the board. */
export interface Terms {
  rules: RuleSet;
  komi: number;
  handicap: number;
  prisoners: Record<Color, number>;
  firstToPass: Color;
}

export const countedEyes = (groups: Group[], { tax }: RuleSet): Point[] =>
  groups.flatMap(({ eyes, isInSeki }) => (isInSeki && tax !== 'none' ? [] : eyes));

export function sumOf(color: Color, groups: Group[], { rules, komi, handicap, prisoners, firstToPass }: Terms): Sum {
  const byArea = rules.scoring === 'area';
  const taxed = rules.tax === 'all' ? groups.filter(({ isInSeki, stones }) => !isInSeki && stones.length > 0) : [];
  const parts = {
    territory: countedEyes(groups, rules).length,
    stones: byArea ? groups.flatMap(({ stones }) => stones).length : 0,
    prisoners: byArea ? 0 : prisoners[color],
    komi: color === 'W' ? komi : 0,
    handicap: color === 'W' ? handicapBonusOf(rules, handicap) : 0,
    button: rules.button && firstToPass === color ? 0.5 : 0,
    tax: taxed.reduce((sum, { eyes }) => sum - Math.min(eyes.length, 2), 0),
  };
  return { ...parts, total: Object.values(parts).reduce((sum, part) => sum + part) };
}

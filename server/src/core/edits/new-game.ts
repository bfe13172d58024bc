import { SgfError, wrongValue } from '../error';
import { goType } from '../games/go/type';
import { handicapPoints } from '../games/go/handicap';
import type { RuleSet } from '../games/go/rules';
import { type BoardSize, checkGoSize } from '../games/point';
import { CHESS, GO } from '../games/registry';
import { makeReal } from '../properties/scalars';
import { makeText } from '../properties/text';
import { makeProperty } from '../record/property-edits';

/** Size, handicap, komi and rules are for Go alone. What is left out is not written. */
export interface NewGame {
  game?: 'go' | 'chess';
  /** 19x19 unless given. */
  size?: number | BoardSize;
  /** 0 and 1 place no stones. */
  handicap?: number;
  komi?: number;
  rules?: string;
  black?: string;
  white?: string;
  /** As DT has it: see `makeDate`. */
  date?: string;
}

/** The day on the user's own calendar, which near midnight is not that of UTC. */
export const makeDate = (date: Date): string =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => String(part).padStart(2, '0')).join('-');

export function usualKomi(handicap: number, rules?: RuleSet): number {
  if (handicap > 0) return 0.5;
  if (rules?.scoring !== 'area') return 6.5;
  return rules.button || rules.name === 'NZ' ? 7 : 7.5;
}

function textProperty(identifier: string, text?: string): string {
  if (text && typeof text !== 'string') throw wrongValue(`a text for ${identifier}`, text);
  return text ? makeProperty(identifier, [makeText(text)]) : '';
}

function goProperties({ size: given = 19, handicap = 0, komi, rules }: NewGame): string[] {
  const size = typeof given === 'number' ? { columns: given, rows: given } : given;
  const { columns, rows } = size;
  checkGoSize(size);
  const stones = handicap === 0 || handicap === 1 ? [] : handicapPoints(size, handicap);
  if (!stones)
    throw new SgfError('wrong-value', `A ${columns}x${rows} board has no fixed handicap of ${handicap} stones.`);
  if (komi !== undefined && !Number.isFinite(komi)) throw new SgfError('wrong-value', 'Komi must be a number.');
  const gameType = goType(size);
  return [
    columns === rows ? `SZ[${columns}]` : `SZ[${columns}:${rows}]`,
    textProperty('RU', rules),
    komi === undefined ? '' : `KM[${makeReal(komi)}]`,
    stones.length === 0 ? '' : `HA[${handicap}]`,
    makeProperty(
      'AB',
      stones.map((point) => gameType.makePoint(point)),
    ),
  ];
}

/** A file with one root node, laid out as the formatter would. Throws, with a message for the user, if the board cannot be. */
export function newGameText(options: NewGame): string {
  const isChess = options.game === 'chess';
  const [size, ...conditions] = isChess ? ['SZ[8]'] : goProperties(options);
  const lines = [
    `(;FF[4]GM[${isChess ? CHESS : GO}]CA[UTF-8]${size}`,
    textProperty('PB', options.black),
    textProperty('PW', options.white),
    textProperty('DT', options.date),
    ...conditions,
    ')',
  ];
  return `${lines.filter(Boolean).join('\n')}\n`;
}

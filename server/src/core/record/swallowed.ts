import { ID, traitsOf } from '../properties/lookup';
import { PRIVATE_PROPERTIES } from '../properties/table';
import { skipSpaceBack } from '../syntax/characters';
import type { Span } from '../syntax/edit';
import { Trait } from '../syntax/identifier';
import { tailOf } from '../syntax/recovery/tail';
import type { PropertyId, ValueId } from '../syntax/tree';
import type { GameRecord } from './game-record';

/** The end of a text that looks like the next property or label, as `W[dp]` does in `C[good;W[dp]`. */
export interface Swallowed extends Span {
  /** Where the lost `]` belongs. */
  cut: number;
  /** False where a comment may just as well mention a property. */
  isLikely: boolean;
}

/** The offsets of the first and the last `[` that no `\]` closes. */
function unclosedBrackets(raw: string): number[] {
  const open: number[] = [];
  for (const { 0: bracket, index } of raw.matchAll(/[[\]]/g)) {
    if (bracket === '[') open.push(index);
    else open.pop();
  }
  return open.length > 1 ? [open[0], open[open.length - 1]] : open;
}

/** Such a text is legal, so the parser takes it as written. Only one of `tree.bracketedTexts` can be such. */
export function swallowedBy(
  { tree, definitions }: GameRecord,
  property: PropertyId,
  value: ValueId,
): Swallowed | undefined {
  const { text } = tree;
  const { start, end } = tree.valueSpan(value);
  for (const index of unclosedBrackets(text.slice(start, end))) {
    const bracket = start + index;
    const rest = text.slice(bracket + 1, end);
    if (tree.code(property) === ID.LB && /^\w\w:/.test(rest))
      return { start: bracket, end: end + 1, cut: skipSpaceBack(text, bracket), isLikely: true };
    const tail = tailOf(text, start, bracket + 1, traitsOf, (identifier) => PRIVATE_PROPERTIES.has(identifier));
    if (!tail) continue;
    const { cut, separator, identifier, traits } = tail;
    const isMove = (traits & Trait.Move) !== 0;
    // In `Team B[2` the letter only ends a word.
    if (isMove && !separator.includes(';') && !/^(?:[a-z]{2})?$/i.test(rest)) continue;
    const isComment = definitions[tree.code(property)]?.type === 'text';
    const isLikely = !isComment || isMove || /[\r\n(;]/.test(separator) || (separator === '' && identifier.length > 1);
    return { start: cut + separator.length, end: end + 1, cut, isLikely };
  }
  return undefined;
}

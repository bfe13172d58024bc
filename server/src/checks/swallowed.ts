import type { Definition } from '../properties/table';
import { quote } from '../properties/text';
import { colorOfMove, movePropertyOf } from '../record/moves';
import { insert } from '../syntax/edit';
import { codeOf } from '../syntax/identifier';
import { NONE, type NodeId, type ValueId } from '../syntax/tree';
import type { Context } from './context';
import { guessedFix } from './problem';

const LONGEST_TAIL = 80;
const TAIL = /([\s()]*;\s*|\s*)([A-Z]{1,2})\[[^[\]]*$/;

/** Did a move go missing? Then the moves on either side of the text are by the same player. */
function breaksTurn({ tree }: Context, node: NodeId, swallowed: string): boolean {
  const child = tree.firstChild(node);
  const colors = [node, child].flatMap((each) => {
    const property = each === NONE ? NONE : movePropertyOf(tree, each);
    return property === NONE ? [] : [colorOfMove(tree, property)];
  });
  return colors.length > 0 && !colors.includes(swallowed as 'B' | 'W') && (colors.length === 2 || child !== NONE);
}

/**
 * `PB[Ann PW[Bob]` and `C[good;W[dp]` are legal, but have most likely lost a `]`. A comment may quote moves,
 * so it takes a break in the order of play to accuse one.
 */
export function checkSwallowed(context: Context, node: NodeId, definition: Definition, value: ValueId): void {
  const { tree, kifu, report } = context;
  const end = tree.valueEnd(value);
  const bracket = tree.text.indexOf('[', tree.valueStart(value));
  if (bracket === -1 || bracket >= end) return;
  const from = Math.max(tree.valueStart(value), end - LONGEST_TAIL);
  const match = TAIL.exec(tree.text.slice(from, end));
  if (!match) return;
  const [tail, separator, capitals] = match;
  const id = [capitals, capitals.slice(1)].find((each) => kifu.definitions[codeOf(each)]);
  if (!id) return;
  const isMove = id === 'B' || id === 'W';
  const accused = isMove
    ? separator.includes(';') && (definition.type !== 'text' || breaksTurn(context, node, id))
    : id.length === 2 &&
      (definition.type !== 'text' || separator.includes(';') || kifu.definitions[codeOf(id)]?.kind === 'markup');
  if (!accused) return;
  const start = from + match.index;
  report('swallowed-property', { start: start + separator.length, end: end + 1 }, () => ({
    message: `${quote(tail.trim())} is part of the text of ${definition.id}: a "]" before it is probably lost.`,
    fixes: [guessedFix('Insert "]"', insert(start, tree.text[start - 1] === '\\' ? ' ]' : ']'))],
    related: { start: tree.valueStart(value) - 1, end: tree.valueStart(value), message: 'The text starts here.' },
  }));
}

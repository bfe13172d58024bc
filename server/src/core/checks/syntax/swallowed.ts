import { traitsOf } from '../../properties/lookup';
import { PRIVATE_PROPERTIES } from '../../properties/table';
import type { Definition } from '../../properties/table';
import { quote } from '../../properties/text';
import { insert } from '../../syntax/edit';
import { Trait } from '../../syntax/identifier';
import { type Tail, tailOf } from '../../syntax/tail';
import { NONE, type NodeId, type PropertyId, ROOT, type ValueId } from '../../syntax/tree';
import { isEscaped } from '../../syntax/value-scanner';
import type { Context } from '../context';
import { type Fix, guessedFix } from '../problem';

/** A comment may quote a move or a property, so it takes more than the look of one to accuse it. */
function isEvident({ tree, moves }: Context, node: NodeId, { separator, identifier, traits }: Tail): boolean {
  if (/[\r\n(]/.test(separator)) return true;
  if (!(traits & Trait.Move)) return identifier.length >= 2 && (separator === '' || separator.includes(';'));
  // Without the move, one side plays twice.
  const child = tree.firstChild(node);
  const color = moves.colorAt(node) ?? (node === ROOT ? undefined : moves.colorAt(tree.parent(node)));
  return (
    separator.includes(';') &&
    color !== undefined &&
    color !== identifier[0] &&
    (child === NONE || moves.colorAt(child) === color)
  );
}

/** In `C[see C:\];W[dp]` the bracket is there, but a backslash of the text escapes it. */
function closeText(text: string, start: number, cut: number): Fix {
  if (text[cut - 1] === ']' && !text.slice(start, cut).includes('['))
    return guessedFix('Escape the backslash before "]"', insert(cut - 1, '\\'));
  return guessedFix('Insert "]"', insert(cut, isEscaped(text, cut, start) ? ' ]' : ']'));
}

/** `PB[Ann PW[Bob]` and `C[good;W[dp]` are legal, but have most likely lost a `]`. Says whether this value has. */
export function checkSwallowed(
  context: Context,
  node: NodeId,
  property: PropertyId,
  definition: Definition | undefined,
  value: ValueId,
): boolean {
  const { tree, report } = context;
  const start = tree.valueStart(value);
  const end = tree.valueEnd(value);
  const tail = tailOf(tree.text, start, end, traitsOf, (identifier) => PRIVATE_PROPERTIES.has(identifier));
  // A move follows a semicolon; otherwise its letter only ends a word, as in `Team B[2`.
  if (!tail || (tail.traits & Trait.Move && !tail.separator.includes(';'))) return false;
  const { cut, separator } = tail;
  const isLost = definition?.type !== 'text' || isEvident(context, node, tail);
  report(isLost ? 'swallowed-property' : 'property-in-text', { start: cut + separator.length, end: end + 1 }, () => ({
    message: `${quote(tree.text.slice(cut, end).trim())} is part of the text of ${tree.identifier(property).slice(0, 30)}: a "]" before it ${isLost ? 'is probably' : 'may be'} lost.`,
    fixes: [{ ...closeText(tree.text, start, cut), manual: !isLost }],
    related: { start: start - 1, end: start, message: 'The text starts here.' },
  }));
  return isLost;
}

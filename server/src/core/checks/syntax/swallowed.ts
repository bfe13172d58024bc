import { quote } from '../../properties/text';
import { swallowedBy } from '../../record/swallowed';
import { insert } from '../../syntax/edit';
import type { NodeId } from '../../syntax/tree';
import { isEscaped } from '../../syntax/value-scanner';
import type { Context } from '../context';
import { type Fix, guessedFix } from '../diagnostic';

/** In `C[see C:\];W[dp]` the bracket is there, but a backslash of the text escapes it. */
function closeText(text: string, start: number, cut: number): Fix {
  if (text[cut - 1] === ']' && !text.slice(start, cut).includes('['))
    return guessedFix('Escape the backslash before "]"', insert(cut - 1, '\\'));
  return guessedFix('Insert "]"', insert(cut, isEscaped(text, cut, start) ? ' ]' : ']'));
}

/** `PB[Ann PW[Bob]` and `C[good;W[dp]` are legal, but have most likely lost a `]`. Says whether the node has such a text. */
export function checkSwallowed({ tree, record, report }: Context, node: NodeId): boolean {
  for (let property = tree.firstProperty(node); property < tree.endProperty(node); property++) {
    for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
      const swallowed = tree.bracketedTexts.has(value) && swallowedBy(record, property, value);
      if (!swallowed) continue;
      const { cut, isLikely } = swallowed;
      const { start, end } = tree.valueSpan(value);
      report(isLikely ? 'swallowed-property' : 'property-in-text', swallowed, () => ({
        message: `${quote(tree.text.slice(cut, end).trim())} is part of the text of ${tree.identifier(property).slice(0, 30)}: a "]" before it ${isLikely ? 'is probably' : 'may be'} lost.`,
        fixes: [{ ...closeText(tree.text, start, cut), manual: !isLikely }],
        related: { start: start - 1, end: start, message: 'The text starts here.' },
      }));
      if (isLikely) return true;
    }
  }
  return false;
}

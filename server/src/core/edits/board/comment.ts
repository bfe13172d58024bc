import { ID } from '../../properties/lookup';
import { makeText, readText } from '../../properties/text';
import { lineBreakOfGame } from '../../record/spacing';
import type { Edit } from '../../syntax/edit';
import type { NodeId, Tree } from '../../syntax/tree';
import { changeValues } from './values';

/** One character of a text, as it is written: with its backslash, or the two halves of a line break. */
const WRITTEN_CHARACTER = /\\?(?:\r\n|\n\r|[^])/gu;

/** Escapes `text`. The start and the end that it shares with `raw` keep their spelling, such as soft line breaks. */
function respell(raw: string, text: string, lineBreak: string): string {
  const written = raw.match(WRITTEN_CHARACTER) ?? [];
  let [head, tail, from, to] = [0, written.length, 0, text.length];
  for (; head < tail; head++) {
    const character = readText(written[head], 'text');
    if (!text.startsWith(character, from)) break;
    from += character.length;
  }
  for (; tail > head; tail--) {
    const character = readText(written[tail - 1], 'text');
    if (to - character.length < from || !text.endsWith(character, to)) break;
    to -= character.length;
  }
  const middle = makeText(text.slice(from, to)).replaceAll('\n', lineBreak);
  return written.slice(0, head).join('') + middle + written.slice(tail).join('');
}

/** A typed text as it reads back from a comment: SGF has one kind of line break, and no tabs. */
export const asComment = (text: string): string => readText(makeText(text), 'text');

/** An empty text removes the comment. Several comments in the node become one. */
export function setComment(tree: Tree, node: NodeId, typed: string): Edit[] {
  const text = asComment(typed);
  const [first] = tree.valuesOf(node, ID.C);
  const raws = text === '' ? [] : [respell(first === undefined ? '' : tree.raw(first), text, lineBreakOfGame(tree))];
  return changeValues(tree, node, { among: ['C'], replace: () => [], add: { id: 'C', raws } });
}

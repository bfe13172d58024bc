import { NON_ASCII } from '../charset/codec';
import { type Charset, findCharset, isWide } from '../charset/names';
import { ID } from '../properties/lookup';
import { parseRecord, streamRecords } from '../record/game-record';
import { type Edit, insert, replace } from '../syntax/edit';
import { NONE, ROOT, type Tree } from '../syntax/tree';

/** A mark gives the byte order, and then the name must not. */
export const labelOf = (charset: Charset, bom?: boolean): string =>
  bom && isWide(charset) ? charset.family : charset.name;

/** A new CA goes first, or after FF and GM, so that a reader meets it before any text. */
export function setCharset(tree: Tree, label: string): Edit[] {
  const values = tree.valuesOf(ROOT, ID.CA);
  if (values.length > 0) {
    return values
      .filter((value) => findCharset(tree.raw(value))?.name !== label)
      .map((value) => replace(tree.valueSpan(value), label));
  }
  const end = tree.endProperty(ROOT);
  let property = tree.firstProperty(ROOT);
  while (property < end && [ID.FF, ID.GM].includes(tree.code(property))) property++;
  return [insert(property < end ? tree.propertyStart(property) : tree.nodeEnd(ROOT), `CA[${label}]`)];
}

export function setFirstCharset(text: string, label: string): Edit[] {
  const { tree } = parseRecord(text);
  return tree.nodeCount === 0 ? [] : setCharset(tree, label);
}

/** Sets CA in the first game, and in each other one that has a CA or needs one. */
export function setEveryCharset(text: string, label: string): Edit[] {
  const edits: Edit[] = [];
  for (const { tree } of streamRecords(text)) {
    if (tree.nodeCount === 0) break;
    if (tree.start === 0 || tree.find(ROOT, ID.CA) !== NONE || NON_ASCII.test(tree.slice(tree)))
      for (const edit of setCharset(tree, label)) edits.push(edit);
  }
  return edits;
}

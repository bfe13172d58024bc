import { ID } from '../../properties/lookup';
import { addProperty, editsOfRewrites, makeProperty, type Rewrites } from '../../record/property-edits';
import type { Edit } from '../../syntax/edit';
import { type NodeId, NONE, type PropertyId, type Tree, type ValueId } from '../../syntax/tree';

interface ValueChange {
  /** The identifiers whose values `replace` is asked about. */
  among: readonly string[];
  /** The raw values that take this one's place; `undefined` leaves it as it is written. */
  replace: (value: ValueId) => string[] | undefined;
  /** Its identifier must be one of `among`. */
  add?: { id: string; raws: string[] };
}

/** Leaves out of an edit what it would write again unchanged. */
function narrowed(text: string, edit: Edit): Edit {
  const old = [...text.slice(edit.start, edit.end)];
  const fresh = [...edit.text];
  const limit = Math.min(old.length, fresh.length);
  let head = 0;
  let tail = 0;
  // An editor cannot start or end an edit inside a CRLF.
  while (head < limit && old[head] === fresh[head]) head++;
  if (old[head - 1] === '\r') head--;
  while (head + tail < limit && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  if (tail > 0 && old.at(-tail) === '\n') tail--;
  return {
    start: edit.start + old.slice(0, head).join('').length,
    end: edit.end - old.slice(old.length - tail).join('').length,
    text: fresh.slice(head, fresh.length - tail).join(''),
  };
}

/** The property's new text, with its spelling and white space kept; empty if no value is left. */
function rewrite(tree: Tree, property: PropertyId, { replace }: ValueChange, added: string[]): string {
  const first = tree.firstValue(property);
  let values = '';
  for (let value = first; value < tree.endValue(property); value++) {
    const span = tree.bracketSpan(value);
    const raws = replace(value);
    const written = raws ? makeProperty('', raws) : tree.slice(span);
    if (written && values) values += tree.text.slice(tree.bracketSpan(value - 1).end, span.start);
    values += written;
  }
  values += makeProperty('', added);
  return values && tree.text.slice(tree.propertyStart(property), tree.bracketSpan(first).start) + values;
}

/** Changes values of one node. A property appears with its first value, and goes with its last. */
export function changeValues(tree: Tree, node: NodeId, change: ValueChange): Edit[] {
  const { among, add } = change;
  const receiver = add ? tree.find(node, ID[add.id]) : NONE;
  const rewrites: Rewrites = new Map();
  const last = tree.endProperty(node) - 1;
  for (let property = tree.firstProperty(node); property <= last; property++) {
    if (!among.some((id) => ID[id] === tree.code(property))) continue;
    const text = rewrite(tree, property, change, add && property === receiver ? add.raws : []);
    if (text !== tree.slice(tree.propertySpan(property))) rewrites.set(property, text);
  }
  const created = add && receiver === NONE ? makeProperty(add.id, add.raws) : '';
  const takesOver = rewrites.get(last) === '';
  if (takesOver) rewrites.set(last, created);
  const edits = editsOfRewrites(tree, rewrites).map((edit) => narrowed(tree.text, edit));
  return created && !takesOver ? [...edits, addProperty(tree, node, created)] : edits;
}

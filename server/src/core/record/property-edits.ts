import { ID } from '../properties/lookup';
import { singleValue } from '../properties/node-values';
import { type Edit, insert, replace } from '../syntax/edit';
import { type NodeId, NONE, type PropertyId, type Tree } from '../syntax/tree';
import { lineStartBefore, removeAllTidily, removeTidily } from './spacing';

/** The new text of some properties. An empty text removes its property. */
export type Rewrites = Map<PropertyId, string>;

export const removeProperty = (tree: Tree, property: PropertyId): Edit =>
  removeTidily(tree.text, tree.propertySpan(property));

/** Appends a whole property, such as `KM[6.5]`: on a line of its own if the node's last property has one. */
export function addProperty(tree: Tree, node: NodeId, text: string): Edit {
  const last = tree.endProperty(node) - 1;
  const gap = last < tree.firstProperty(node) ? '' : lineStartBefore(tree.text, tree.propertyStart(last));
  return insert(tree.nodeEnd(node), gap + text);
}

/** Replaces the value of a property that takes one, or adds the property. */
export function setProperty(tree: Tree, node: NodeId, identifier: string, raw: string): Edit {
  const value = singleValue(tree, node, ID[identifier]);
  return value === NONE ? addProperty(tree, node, `${identifier}[${raw}]`) : replace(tree.valueSpan(value), raw);
}

export const makeProperty = (identifier: string, raws: readonly string[]): string =>
  raws.length === 0 ? '' : `${identifier}[${raws.length === 1 ? raws[0] : raws.join('][')}]`;

export function editsOfRewrites(tree: Tree, rewrites: Rewrites): Edit[] {
  const inOrder = [...rewrites].sort(([a], [b]) => a - b);
  const removed = inOrder.filter(([, text]) => text === '').map(([property]) => tree.propertySpan(property));
  return inOrder
    .filter(([, text]) => text !== '')
    .map(([property, text]) => replace(tree.propertySpan(property), text))
    .concat(removeAllTidily(tree.text, removed));
}

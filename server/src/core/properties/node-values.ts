import { skipSpace } from '../syntax/characters';
import { type Code, codeOf, OTHER_CODE } from '../syntax/identifier';
import { type NodeId, NONE, type PropertyId, type Tree, type ValueId } from '../syntax/tree';
import { ID } from './lookup';
import { readText } from './text';

/** The value that counts where a property takes one: the first that is not blank, or else the first. `NONE` if the node lacks it. */
export function singleValue(tree: Tree, node: NodeId, code: Code): ValueId {
  let first = NONE;
  for (let property = tree.firstProperty(node), end = tree.endProperty(node); property < end; property++) {
    if (tree.code(property) !== code) continue;
    for (let value = tree.firstValue(property); value < tree.endValue(property); value++) {
      if (skipSpace(tree.text, tree.valueStart(value)) < tree.valueEnd(value)) return value;
      if (first === NONE) first = value;
    }
  }
  return first;
}

/** Unlike a code, an identifier also names a long private property. */
export function isNamed(tree: Tree, property: PropertyId, identifier: string): boolean {
  const code = tree.code(property);
  return code === codeOf(identifier) && (code !== OTHER_CODE || tree.identifier(property) === identifier);
}

export const propertiesNamed = (tree: Tree, node: NodeId, identifier: string): PropertyId[] =>
  tree.propertyIds(node).filter((property) => isNamed(tree, property, identifier));

export function rawOf(tree: Tree, node: NodeId, code: Code): string | undefined {
  const value = singleValue(tree, node, code);
  return value === NONE ? undefined : tree.raw(value);
}

/** A SimpleText property of the node, decoded and trimmed; empty if it is absent. */
export const simpleTextOf = (tree: Tree, node: NodeId, code: Code): string =>
  readText(rawOf(tree, node, code) ?? '', 'simpletext').trim();

/** Several comments in one node count as paragraphs of one. */
export const commentOf = (tree: Tree, node: NodeId): string =>
  tree
    .valuesOf(node, ID.C)
    .map((value) => readText(tree.raw(value), 'text'))
    .filter((text) => text !== '')
    .join('\n\n');

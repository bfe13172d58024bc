import { type NodeId, ROOT } from '../../syntax/tree';
import type { OpenFile, LocatedNode } from '../open-file';
import type { NodeAddress, NodePath } from './types';

export function pathOf({ index, record: { tree }, node }: LocatedNode): NodePath {
  const path = tree.pathTo(node);
  const forks: NodePath['forks'] = {};
  for (let depth = 1; depth < path.length; depth++) {
    const parent = path[depth - 1];
    if (tree.firstChild(parent) !== path[depth]) forks[depth] = tree.children(parent).indexOf(path[depth]);
  }
  return { game: index, depth: path.length - 1, forks };
}

export function followPath(file: OpenFile, { game, depth, forks }: NodePath): LocatedNode | undefined {
  if (!file.has(game)) return undefined;
  const record = file.record(game);
  let node: NodeId | undefined = record.tree.nodeCount > 0 ? ROOT : undefined;
  for (let step = 1; step <= depth && node !== undefined; step++)
    node = record.tree.children(node).at(forks[step] ?? 0);
  return node === undefined ? undefined : { index: game, record, node };
}

export function locateAddress(file: OpenFile, { game, node }: NodeAddress): LocatedNode | undefined {
  const record = file.has(game) ? file.record(game) : undefined;
  return record && node >= 0 && node < record.tree.nodeCount ? { index: game, record, node } : undefined;
}

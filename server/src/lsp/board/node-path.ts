import type { NodeAddress, NodePath } from '../../protocol/board';
import type { Place, SgfFile } from '../../core/record/file';
import { type NodeId, ROOT } from '../../core/syntax/tree';

export function pathOf({ index, kifu: { tree }, node }: Place): NodePath {
  const path = tree.pathTo(node);
  const forks: NodePath['forks'] = {};
  for (let depth = 1; depth < path.length; depth++) {
    const parent = path[depth - 1];
    if (tree.firstChild(parent) !== path[depth]) forks[depth] = tree.children(parent).indexOf(path[depth]);
  }
  return { game: index, depth: path.length - 1, forks };
}

export function followPath(file: SgfFile, { game, depth, forks }: NodePath): Place | undefined {
  if (!file.has(game)) return undefined;
  const kifu = file.kifu(game);
  let node: NodeId | undefined = kifu.tree.nodeCount > 0 ? ROOT : undefined;
  for (let step = 1; step <= depth && node !== undefined; step++) node = kifu.tree.children(node).at(forks[step] ?? 0);
  return node === undefined ? undefined : { index: game, kifu, node };
}

export function placeAt(file: SgfFile, { game, node }: NodeAddress): Place | undefined {
  const kifu = file.has(game) ? file.kifu(game) : undefined;
  return kifu && node >= 0 && node < kifu.tree.nodeCount ? { index: game, kifu, node } : undefined;
}
